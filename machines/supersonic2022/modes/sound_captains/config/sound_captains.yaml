#config_version=6
# SU-93: keeps the machine variable `captain`, which says whose voice the player who is up will hear.

mode:
  code: sound_captains.Captains
  start_events: reset_complete
  priority: 5
  game_mode: false
  stop_on_ball_end: false

mode_settings:
  captains: 8
  step_per_game: 5
