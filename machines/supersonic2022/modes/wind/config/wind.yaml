#config_version=6
# SU-45 to SU-48: the centre rollovers raise the wind, and the spinner helps once it blows.

mode:
  code: machines.supersonic2022.modes.wind.code.wind.Wind
  start_events: ball_will_start
  priority: 270

mode_settings:
  turbulence_at: 8
  spins_per_step: 2
  first_fall: 5s  # after the wind gets up
  falls_every: 1250ms
  stays_windy: 6s  # after it has died down
