#config_version=6
# All that the desktop and the real machine have in common. A later file overrides an earlier one.
config:
  - liftoff/config/cabinet.yaml
  - wiring.yaml
  - playfield.yaml
  - settings.yaml
  - rules.yaml
  - sounds.yaml
  - backbox.yaml
