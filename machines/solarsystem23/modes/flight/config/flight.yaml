#config_version=6
# SS-48 to SS-55: from launch to landing. What differs by planet is in the planets mode.

mode:
  code: machines.solarsystem23.modes.flight.code.flight.Flight
  start_events: ball_will_start
  priority: 270

mode_settings:
  launch: 3s

  leg_1: 15s
  tally: {lower_pop: 1, top_pop: 3}
  tally_per_boost: 10

  leg_2: 15s
  leg_2_stalls_after: 3s  # without a hit

  leg_3: 60s
  end_shot_reminders: [5s, 19s, 33s, 47s]

  landing: 2s
  landing_after_timeout: 4s
