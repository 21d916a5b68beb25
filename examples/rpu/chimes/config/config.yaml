#config_version=6
# A chime box. Each sound is a list of chimes and waits.
config:
  - ../../common.yaml

rpu:
  sound_board: chimes
  sounds:
    1: c_chime_10 150ms c_chime_100 150ms c_chime_1000
    2: c_chime_100

coils:
  c_chime_10: {number: 0, default_pulse_ms: 25}
  c_chime_100: {number: 3, default_pulse_ms: 25}
  c_chime_1000: {number: 2, default_pulse_ms: 25}

hardware_sound_systems:
  default: {platform: rpu}

hardware_sound_player:
  game_ended: 1
  s_target_active: 2
