#config_version=6
# SS-84: the playfield between games. The sweeps are those of lamps_shows.

mode:
  start_events: mode_attract_started
  stop_events: mode_attract_will_stop
  priority: 100
  game_mode: false

show_player:
  mode_lamps_attract_started: attract
