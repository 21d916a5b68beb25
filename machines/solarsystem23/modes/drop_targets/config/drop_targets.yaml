#config_version=6
# SS-20 to SS-25: the drop bank. A star standup knocks down the target of its colour, and missions stage the bank so
# that one target stands.

mode:
  code: machines.solarsystem23.modes.drop_targets.code.drop_targets.DropTargets
  start_events: ball_will_start
  priority: 340

mode_settings:
  points: 500  # times the multiplier
  in_order_points: 15000  # for black, after red, blue and yellow
  completion_bonus: 2
  reset_after: 750ms
  staging:
    after_reset: 125ms
    step: 100ms
    pulse: 67ms
    in_place_of: 25ms  # a coil that an owner has given another strength gets just that
