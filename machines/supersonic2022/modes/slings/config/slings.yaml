#config_version=6
# SU-5

mode:
  start_events: ball_will_start
  priority: 200

variable_player:
  hit_sling{not claimed}:
    score: 10 * multiplier
