#config_version=6
# SS-19: Cryo Sleep lights Spot Target, and either mid lane then pays more and knocks down a drop target.

mode:
  start_events: ball_will_start
  priority: 145

mode_vars:
  spot_target_lit: 0

event_player:
  hit_mid_lane:
    mid_lane_passed: {spotted: (current_player.spot_target_lit == 1)}

cabinet_player:
  hit_mid_lane{not current_player.spot_target_lit}: 100 * multiplier
  hit_mid_lane{current_player.spot_target_lit}: {points: 2000 * multiplier, spot: any}

variable_player:
  leg_began{leg == 2}:
    spot_target_lit: {action: set, int: 1}
  hit_mid_lane:
    spot_target_lit: {action: set, int: 0}

show_player:
  "{current_player.spot_target_lit}":
    flash: {show_tokens: {lights: l_spot_target}, speed: 4}

sound_player:
  mid_lane_passed{not spotted}: {effect: 3}

backbox:
  badges:
    - {when: spot_target_lit, text: Spot Target}
