#config_version=6
# Sound for a table that has a `sound` mode. docs/sound.md explains it.

mc_custom_code:
  - liftoff.sound.speaker.Speaker

sound_system:
  enabled: false  # Liftoff's mixer plays, in place of MC's tracks
  buffer: 512     # samples, so 12 ms; double it if the sound crackles
