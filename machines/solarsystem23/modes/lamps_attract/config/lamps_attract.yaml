#config_version=6
# SS-84: the playfield between games. The sweeps are those of lamps_shows.

mode:
  start_events: reset_complete
  priority: 100
  game_mode: false
  stop_on_ball_end: false

show_player:
  "{machine.cabinet_state == 'attract'}": attract

