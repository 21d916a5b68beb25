#config_version=6
config:
  - ../../../../../liftoff/config/modes/displays.yaml

mode_settings:
  scroll_after: 4s
  scroll_step: 250ms
  scroll_every: 4s
