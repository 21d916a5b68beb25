#config_version=6
# SS-15, SS-77: the centre rollover adds to the bonus. Each mission flown and each quest seen through adds 1 to the
# bonus multiplier, which lasts all game.

mode:
  code: machines.solarsystem23.modes.bonus_builder.code.bonus_builder.BonusBuilder
  start_events: ball_will_start
  priority: 210

mode_settings:
  centre_rollover_bonus: 1
  multiplier_limit: 9
