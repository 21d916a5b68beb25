#config_version=6
config:
  - liftoff/config/modes/backbox.yaml

mode_settings:
  pages:
    - heading: How to play
      lines:
        - Roll through all three top lanes to light the saucer.
        - Then shoot it quickly, for its value falls.
