#config_version=6
# SU-5: the five rollovers of the jet stream lane. Once a set of numbers is complete they pay a flat 1,000 a set, and
# one whose digit is collected in the next set pays 1,000 more and a bonus step for each set.

mode:
  start_events: ball_will_start
  priority: 116

event_player:
  hit_left_lane{not claimed}:
    left_lane_scored: {sets: (current_player.sets)}

cabinet_player:
  hit_left_lane{not claimed and not current_player.sets}: 100 * multiplier
  hit_left_lane{not claimed and current_player.sets}:
    points: 1000 * current_player.sets + (1000 if collected else 0)
    bonus: current_player.sets if collected else 0

sound_player:
  left_lane_scored{sets}: {effect: 16}
  left_lane_scored{not sets}: {effect: 35}
