#config_version=6
# SU-5: the five rollovers of the jet stream lane.

mode:
  code: machines.supersonic2022.modes.left_lane.code.left_lane.LeftLane
  start_events: ball_will_start
  priority: 300

mode_settings:
  before_a_set: 100  # times the multiplier
  per_set: 1000  # flat
  # Extra, once a set is complete, for a rollover whose digit is collected in the next one.
  collected: 1000  # flat
  collected_steps_per_set: 1
