#config_version=6
# SU-5, SU-8, SU-9: the switches that always add to the bonus. Each saucer hit on a ball raises the bonus multiplier.
# The limit of the bonus is in the cabinet mode.

mode:
  start_events: ball_will_start
  priority: 112

cycles:
  bonus_multiplier:
    values: [1, 2, 3, 5]
    loop: false
    reset_events: ball_began
    step_events: hit_saucer

cabinet_player:
  hit_top_rollover: {bonus: 3}
  hit_drop: {bonus: 1}
  hit_saucer: {bonus: 1}
