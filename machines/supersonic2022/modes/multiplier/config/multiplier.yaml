#config_version=6
# SU-52, SU-53: a set, a completed bank or turbulence raises the playfield multiplier and adds to its time.

mode:
  code: machines.supersonic2022.modes.multiplier.code.multiplier.Multiplier
  start_events: ball_will_start
  priority: 230

mode_settings:
  limit: 5
  adds: 30s
