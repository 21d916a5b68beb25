#config_version=6
# Plays on the desktop.
config:
  - table.yaml
  - liftoff/config/desktop.yaml
  - liftoff/config/window_desktop.yaml
