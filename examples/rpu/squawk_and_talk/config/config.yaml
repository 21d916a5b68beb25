#config_version=6
# Bally's Squawk & Talk, with sounds 0 to 255. What each is depends on the game's sound ROM.
config:
  - ../../common.yaml

rpu:
  sound_board: squawk_and_talk
  stop_sound: 5

hardware_sound_systems:
  default: {platform: rpu}

hardware_sound_player:
  s_target_active: 58
  s_pop_active: 9
  game_ended: stop
