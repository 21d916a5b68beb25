#config_version=6
config:
  - liftoff/config/modes/sound.yaml
