#config_version=6
# Bally's -51 Sounds Plus, with sounds 0 to 31. What each is depends on the game's sound ROM.
config:
  - ../../common.yaml

rpu:
  sound_board: bally_51
  stop_sound: 5

hardware_sound_systems:
  default: {platform: rpu}

hardware_sound_player:
  s_target_active: 21
  s_pop_active: 9
  game_ended: stop
