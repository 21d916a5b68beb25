#config_version=6
# SU-5: the saucer's own points, which are flat. A landing or an excursion adds to them.

mode:
  start_events: ball_will_start
  priority: 100

variable_player:
  hit_saucer{not claimed}:
    score: 3000

event_player:
  hit_saucer{phase != "landing" and current_player.excursion_shot != "saucer"}: plain_saucer_hit

sound_player:
  plain_saucer_hit: {effect: 17}
