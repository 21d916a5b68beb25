#config_version=6
config:
  - ../../../../../liftoff/config/modes/displays.yaml

mode_settings:
  scroll_after: 2s
  scroll_step: 125ms
  big_awards_join: true
