#config_version=6
# SS-14: the three pop bumpers.

mode:
  start_events: ball_will_start
  priority: 190

variable_player:
  hit_pop:
    score: 100 * multiplier
