#config_version=6
# SU-5, SU-8, SU-9: the switches that always add to the bonus, and its multiplier. Its limit is in the cabinet mode.

mode:
  code: machines.supersonic2022.modes.bonus_steps.code.bonus_steps.BonusSteps
  start_events: ball_will_start
  priority: 280

mode_settings:
  steps: {top_rollover: 3, drop: 1, saucer: 1}  # by switch tag
  multipliers: [2, 3, 5]  # after a ball's first saucer hit, its second, ...
