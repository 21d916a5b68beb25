#config_version=6
# SU-48, SU-49: what the wind becomes at full speed. The shaking has a mode of its own.

mode:
  code: machines.supersonic2022.modes.turbulence.code.turbulence.Turbulence
  start_events: ball_will_start
  priority: 330

mode_settings:
  lasts: 30s
  pays:  # by switch tag, times the multiplier, unless a leg or an excursion has paid for the hit
    pop: 1000
    bank_rubber: 2500
    spinner: 500
