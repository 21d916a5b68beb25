#config_version=6
# SS-45, SS-47: the spinner fuels the ship. When it is full one drop target is left standing, and that launches it.

mode:
  code: machines.solarsystem23.modes.fuelling.code.fuelling.Fuelling
  start_events: ball_will_start
  priority: 300

mode_settings:
  spin_points: 1000  # times the multiplier
