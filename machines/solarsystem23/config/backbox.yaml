#config_version=6
# The monitor's words are in the modes, and its art in backbox/.
config:
  - liftoff/config/backbox.yaml

window:
  title: SolarSystem23

mpf-mc:
  backbox:
    scene: backbox.scene.SolarSystem
