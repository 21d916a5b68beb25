#config_version=6
# SU-82: Gate Open, and Opens Gate, which flashes faster as the gate comes nearer to being locked.

mode:
  code: machines.supersonic2022.modes.lamps_gate.code.lamps_gate.GateLamps
  start_events: ball_will_start
  priority: 100
