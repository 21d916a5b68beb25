#config_version=6
config:
  - liftoff/config/modes/cabinet.yaml

mode_settings:
  kickers:
    saucer: {eject_after: 1s}
