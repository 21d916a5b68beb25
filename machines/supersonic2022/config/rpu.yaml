#config_version=6
# Drives the real machine, with all that config.yaml has but the desktop's playfield.
config:
  - config.yaml
  - liftoff/config/rpu.yaml
  - liftoff/config/window_cabinet.yaml
