#config_version=6
# Drives the real machine.
config:
  - table.yaml
  - liftoff/config/rpu.yaml
  - liftoff/config/window_cabinet.yaml
