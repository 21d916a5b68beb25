#config_version=6
config:
  - liftoff/config/modes/displays.yaml
