#config_version=6
# SS-102: the Skill Shot's music grows more urgent the better the player is doing. Posts `rally_chosen(level)`, 0 to 3.

mode:
  code: sound_rally.Rally
  start_events: reset_complete
  priority: 5
  game_mode: false
  stop_on_ball_end: false

mode_settings:
  alone_above: [100000, 200000]  # scores for levels 2 and 3 in a one-player game
