#config_version=6
mode:
  code: liftoff.cabinet.displays.mode.Displays
  start_events: reset_complete
  priority: 5
  game_mode: false
  stop_on_ball_end: false
