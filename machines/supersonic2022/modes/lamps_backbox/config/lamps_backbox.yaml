#config_version=6
# SU-82: players, ball in play, same player shoots again, and the apron's credit lamp.

mode:
  code: lamps_backbox.BackboxLamps
  start_events: reset_complete
  stop_on_ball_end: false
  game_mode: false
  priority: 100
