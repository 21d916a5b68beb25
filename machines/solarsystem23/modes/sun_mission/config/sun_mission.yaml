#config_version=6
# SS-67, SS-68: for a minute one drop target stands at a time, and each hit builds a jackpot. The Turnaround collects
# it, and the saucer collects it twice over.

mode:
  start_events: timer_sun_countdown_complete
  stop_events: sun_mission_ended, ball_over
  events_when_started: sun_mission_began
  priority: 300

timers:
  sun_mission: {start_value: 60, direction: down, start_running: true}

cycles:
  sun_target:
    values: [red, blue, yellow, black]
    every: 3s
    start_events: sun_mission_began
    step_events: hit_drop

mode_vars:
  phase: sun_mission
  resumes_as: sun_window
  sun_seconds: (device.timers.sun_mission.seconds)
  sun_jackpot: 10000

event_player:
  sun_mission_began: sun_mission_reminder|3s
  player_sun_jackpot{change > 0}:
    sun_jackpot_grew: {jackpot: (value)}
  hit_saucer{current_player.sun_jackpot}:
    sun_jackpot_won: {shot: saucer, points: (2 * current_player.sun_jackpot)}
  hit_turnaround{current_player.sun_jackpot}:
    sun_jackpot_won: {shot: turnaround, points: (current_player.sun_jackpot)}
  timer_sun_mission_complete: sun_mission_ended

cabinet_player:
  cycle_sun_target_stepped: {stage: (value)}
  hit_saucer: {claim: current_player.sun_jackpot}
  hit_turnaround: {claim: current_player.sun_jackpot}
  sun_jackpot_won: {points: points, source: sun_jackpot, big: true, eject: (shot), after: 1s}
  sun_mission_ended: {stage: all}

variable_player:
  hit_drop:
    sun_jackpot: 25000
  sun_jackpot_won:
    sun_jackpot: {action: set, int: 0}

show_player:
  sun_mission_began:
    sun_mission: {priority: 200}

sound_player:
  sun_mission_began: {stop: all, effect: 38, music: sun, silent_lead_in: true}
  sun_mission_reminder: {voice: 571}
  sun_jackpot_grew: {effect: 42}
  sun_jackpot_won: {voice: {turnaround: 572, saucer: 573}, pick: shot}
  sun_mission_ended: {music: rocket}

backbox:
  objectives:
    - when: sun_jackpot
      heading: Sun Mission
      text: Shoot the saucer for double
      shots: saucer
      hint: The Turnaround pays it once. Drop targets add to it
      figures: {Jackpot: "{sun_jackpot:,}"}
      timer: sun_seconds
    - heading: Sun Mission
      text: Hit the standing drop target
      shots: drop
      hint: It builds the next jackpot
      timer: sun_seconds
