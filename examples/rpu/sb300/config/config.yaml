#config_version=6
# Stern's SB-300. Sounds 1 and 2 are built in, and 3 is the beep an octave higher.
config:
  - ../../common.yaml

rpu:
  sound_board: sb300
  sounds:
    3: A1=92 A0=92 A4=01 A5=00 A6=80 A7=00 C0=02

hardware_sound_systems:
  default: {platform: rpu}

hardware_sound_player:
  game_started: 1
  s_target_active: 3
  s_pop_active: 2
  game_ended: stop
