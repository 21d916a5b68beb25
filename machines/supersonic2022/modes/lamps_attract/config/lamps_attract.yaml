#config_version=6
# SU-84: five effects in turn between games, in the order of shows/attract.yaml.

mode:
  code: liftoff.cabinet.lamps.Lamps
  start_events: reset_complete
  stop_on_ball_end: false
  game_mode: false
  priority: 100

show_player:
  "{machine.cabinet_state == 'attract'}": attract


mode_settings:
  sweeps:
    thin_beam: {shape: beam, width: 0.1, duration: 700ms}
    rings: {shape: rings, centre: l_centre_standup, width: 0.2, duration: 700ms}
    wide_beam: {shape: beam, width: 0.35, duration: 700ms}
    climb: {shape: band, width: 0.2, duration: 700ms}
    descent: {shape: band, reverse: true, width: 0.2, duration: 1700ms}
