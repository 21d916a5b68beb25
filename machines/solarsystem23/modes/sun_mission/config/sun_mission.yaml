#config_version=6
# SS-63 to SS-69: a high rank opens the Sun Window. Either kicker then launches a minute in which drop targets build
# a jackpot for the kickers to collect. The multiplier touches none of these awards.

mode:
  code: machines.solarsystem23.modes.sun_mission.code.sun_mission.SunMission
  start_events: ball_will_start
  priority: 330

mode_settings:
  window: 30s
  window_reminder: 15s
  start_points: {saucer: 100000, turnaround: 50000}
  countdown: 16434ms  # the length of sound 080
  saucer_start_steps_down_after: 5s
  mission: 60s
  mission_reminder: 3s
  target_stands: 3s
  first_jackpot: 10000
  jackpot_per_target: 25000
  jackpot_factor: {saucer: 2, turnaround: 1}
  jackpot_holds: 1s
  landing: 2s
