#config_version=6
# SS-14: the three pop bumpers.

mode:
  start_events: ball_will_start
  priority: 100

variable_player:
  hit_pop:
    score: 100 * multiplier

sound_player:
  hit_pop{phase != "leg_1"}: {effect: 7}
