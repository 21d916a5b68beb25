#config_version=6
# The cues are in the modes, and the files in sounds/.
config:
  - liftoff/config/sound.yaml

modes:
  - sound
  - sound_rally
