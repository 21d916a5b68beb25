#config_version=6
# SS-41, SS-43, SS-46: the Turnaround holds the ball and spends its letters. Each after the first aims one planet on.

mode:
  code: machines.solarsystem23.modes.planet_select.code.planet_select.PlanetSelect
  start_events: ball_will_start
  priority: 310

mode_settings:
  letter_points: 2000  # times the multiplier
  between_letters: 1500ms
  after_last_letter: 1s
  points: 3000  # times the multiplier
