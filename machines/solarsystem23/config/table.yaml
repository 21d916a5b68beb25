#config_version=6
# The machine, apart from its rules. A later file overrides an earlier one.
config:
  - liftoff/config/cabinet.yaml
  - wiring.yaml
  - playfield.yaml
  - settings.yaml
  - variables.yaml
  - sounds.yaml
  - backbox.yaml
