#config_version=6
# Stern's SB-100. Sounds 0 to 9 are built in, and 10 is two of its tones in turn.
config:
  - ../../common.yaml

rpu:
  sound_board: sb100
  sounds:
    10: A0=01 150ms A0=04 150ms A0=00

hardware_sound_systems:
  default: {platform: rpu}

hardware_sound_player:
  s_target_active: 1
  game_ended: 10
