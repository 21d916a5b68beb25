#config_version=6
# SS-30, Welcoming Passengers Aboard: collect the lane letters. While it runs, every letter switch pays these awards
# in place of its own.

mode:
  code: machines.solarsystem23.modes.passengers.code.passengers.Passengers
  start_events: ball_will_start
  priority: 380

mode_settings:
  goal: 6  # letters
  points: 3000  # times the multiplier
  bonus: 2
