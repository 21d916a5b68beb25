#config_version=6
# SU-5: the star rollover at the top, the inlanes (and the rubber on their switch) and the outlanes.

mode:
  start_events: ball_will_start
  priority: 100

variable_player:
  hit_top_rollover{not claimed}:
    score: 10 * multiplier
  hit_in_lane{not claimed}:
    score: 300 * multiplier
  hit_out_lane{not claimed}:
    score: 1000 * multiplier

sound_player:
  hit_in_lane: {effect: 13, restart: true}
