#config_version=6
# SU-54 to SU-58: number 2 opens the gate from the right outlane to the shooter lane, as setting 29 allows.

mode:
  code: machines.supersonic2022.modes.gate.code.gate.Gate
  start_events: ball_will_start
  priority: 260

mode_settings:
  opens_for: 30s
  closes_after_use: 5s
