#config_version=6
# SS-18: an out lane pays this on top of its letter. Planet Select lights one, and the lower pops move the lamp.

mode:
  code: machines.solarsystem23.modes.out_lanes.code.out_lanes.OutLanes
  start_events: ball_will_start
  priority: 350

mode_settings:  # times the multiplier
  points: 5000
  lit_points: 10000
