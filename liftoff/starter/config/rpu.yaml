#config_version=6
# Drives the real machine, with all that config.yaml has but the desktop's playfield.
config:
  - config.yaml
  - liftoff/config/rpu.yaml
  - liftoff/config/window_cabinet.yaml

# The numbers and pulse lengths in wiring.yaml are made up, and could harm a machine. Put in your machine's own, and
# then delete the line below, which names a port that does not exist.
rpu: {port: check-the-wiring-first}
