#config_version=6
# SS-19: Cryo Sleep lights Spot Target, and either mid lane then knocks down a drop target.

mode:
  code: machines.solarsystem23.modes.mid_lanes.code.mid_lanes.MidLanes
  start_events: ball_will_start
  priority: 345

mode_settings:  # times the multiplier
  points: 100
  lit_points: 2000
