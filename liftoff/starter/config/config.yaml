#config_version=6
# Plays on the desktop. An included file overrides the file that includes it, and lists are joined.
config:
  - liftoff/config/cabinet.yaml
  - liftoff/config/sound.yaml
  - liftoff/config/backbox.yaml
  - liftoff/config/desktop.yaml
  - liftoff/config/window_desktop.yaml
  - wiring.yaml
  - playfield.yaml
  - settings.yaml

modes:
  - sound
  - scoring
  - top_lanes
  - hurry_up
