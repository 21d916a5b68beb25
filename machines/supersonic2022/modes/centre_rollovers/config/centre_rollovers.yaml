#config_version=6
# SU-5, SU-47: the ring of five star rollovers. All points are times the multiplier.

mode:
  code: machines.supersonic2022.modes.centre_rollovers.code.centre_rollovers.CentreRollovers
  start_events: ball_will_start
  priority: 290

mode_settings:
  before_a_set: 100
  per_set: 1000
  windy: 1000  # in place of those, and with no bonus steps
  # Bonus steps, if the rollover's digit is that of a flight.
  steps_if_flying: 2
  steps_if_landed: 1
