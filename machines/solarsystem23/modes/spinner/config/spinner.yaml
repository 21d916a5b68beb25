#config_version=6
# SS-26: the spinner, outside Fuelling. An unbroken streak of spins earns an award.

mode:
  code: machines.solarsystem23.modes.spinner.code.spinner.Spinner
  start_events: ball_will_start
  priority: 280

mode_settings:
  points: 100  # times the multiplier
  streak_goal: 50
  streak_points: 5000
  streak_breaks_after: 2s
  refueling_streak_step: 3  # in place of 1, while that quest runs
