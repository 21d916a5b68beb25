#config_version=6
# SU-5: the two slings.

mode:
  start_events: ball_will_start
  priority: 100

variable_player:
  hit_sling{not claimed}:
    score: 10 * multiplier

sound_player:
  hit_sling: {effect: 34}
