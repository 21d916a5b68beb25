#config_version=6
# SS-14: the two slings.

mode:
  start_events: ball_will_start
  priority: 100

variable_player:
  hit_sling:
    score: 10 * multiplier

sound_player:
  hit_sling: {effect: 34}
