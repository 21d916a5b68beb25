#config_version=6
# SS-13, SS-16, SS-17: each new lane letter lights its twin in the Turnaround.

mode:
  code: machines.solarsystem23.modes.letters.code.letters.Letters
  start_events: ball_will_start
  priority: 360

mode_settings:
  new_points: 500  # times the multiplier
  repeat_points: 100  # times the multiplier
  skill_shot_points: 5000
  bonus: 1
