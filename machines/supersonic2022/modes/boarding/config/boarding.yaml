#config_version=6
# SU-21 to SU-23: in the lobby, a number boards its flight.

mode:
  code: machines.supersonic2022.modes.boarding.code.boarding.Boarding
  start_events: ball_will_start
  priority: 350

mode_settings:
  lasts: 2500ms
  bonus: 10000  # for each further number meanwhile, times the multiplier
