#config_version=6
# SU-24 to SU-32, SU-85, SU-88: the legs between boarding and the landing.

mode:
  code: machines.supersonic2022.modes.legs.code.legs.Legs
  start_events: ball_will_start
  priority: 340

mode_settings:
  # In the order flown; the landing always comes last. `shot` is a switch tag. Each hit pays `in_window` during
  # the leg's opening window and `after` from then on, times the multiplier.
  legs:
    takeoff: {shot: left_lane, window: 5s, in_window: 10000, after: 1000}
    cruising: {shot: spinner, window: 10s, in_window: 2000, after: 1000}
    approach: {shot: drop, window: 10s, in_window: 10000, after: 3000, resets_bank_after: 500ms}
  # Setting 31 picks from these.
  hits: 1
  progressive_hits: [1, 2, 3, 4, 5]  # with no flights landed this round, one, two, ...
  time_limits: [0, 60s, 30s, 15s]  # for values 0-3, 4-7, 8-11 and 12-15; 0 is none
