#config_version=6
# SU-5, SU-17, SU-18: the five numbered lanes and their standups. All points are times the multiplier.

mode:
  code: machines.supersonic2022.modes.numbers.code.numbers.Numbers
  start_events: ball_will_start
  priority: 320

mode_settings:
  before_a_set: 100
  after_a_set: 3000
  per_set: 5000  # completing a set pays this for every set so far
