#config_version=6
# The points that every switch always pays. The drop bank pays a bonus and comes back up.

mode:
  start_events: ball_will_start
  priority: 100

variable_player:
  hit_pop:
    score: 100
  hit_sling:
    score: 10
  hit_lane:
    score: 300
  hit_drop:
    score: 500
  hit_saucer:
    score: 1000

cabinet_player:
  hit_drop{last_target}: {points: 5000, source: drop_bank, bonus: 3, reset_bank: true, after: 750ms}
