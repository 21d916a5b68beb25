#config_version=6
# Where things are: x runs from 0 (left) to 1 (right), y from 0 (top) to 1 (drain).

lights:
  l_bonus_1: {x: 0.46, y: 0.85}
  l_bonus_2: {x: 0.46, y: 0.833}
  l_bonus_3: {x: 0.46, y: 0.816}
  l_bonus_4: {x: 0.46, y: 0.799}
  l_bonus_5: {x: 0.46, y: 0.782}
  l_bonus_6: {x: 0.46, y: 0.765}
  l_bonus_7: {x: 0.46, y: 0.748}
  l_bonus_8: {x: 0.46, y: 0.731}
  l_bonus_9: {x: 0.46, y: 0.714}
  l_bonus_10: {x: 0.42, y: 0.69}
  l_bonus_20: {x: 0.5, y: 0.69}
  l_number_1: {x: 0.22, y: 0.09}
  l_number_3: {x: 0.44, y: 0.09}
  l_number_4: {x: 0.55, y: 0.09}
  l_number_5: {x: 0.66, y: 0.09}
  l_number_2: {x: 0.33, y: 0.09}
  l_centre_2: {x: 0.46, y: 0.53}
  l_left_lane_2: {x: 0.09, y: 0.33}
  l_top_lanes: {x: 0.55, y: 0.06}
  l_jet_stream: {x: 0.09, y: 0.56}
  l_spinner: {x: 0.82, y: 0.44}
  l_gate_open: {x: 0.86, y: 0.66}
  l_opens_gate: {x: 0.33, y: 0.17}
  l_centre_1: {x: 0.35, y: 0.58}
  l_centre_3: {x: 0.57, y: 0.58}
  l_centre_4: {x: 0.39, y: 0.65}
  l_centre_5: {x: 0.53, y: 0.65}
  l_left_lane_1: {x: 0.11, y: 0.28}
  l_left_lane_3: {x: 0.07, y: 0.38}
  l_left_lane_4: {x: 0.06, y: 0.43}
  l_left_lane_5: {x: 0.05, y: 0.48}
  l_bonus_5x: {x: 0.31, y: 0.66}
  l_bonus_3x: {x: 0.76, y: 0.27}
  l_bonus_2x: {x: 0.74, y: 0.31}
  l_bonus_1x: {x: 0.72, y: 0.35}
  l_top_pops: {x: 0.33, y: 0.24}
  l_bottom_pop: {x: 0.47, y: 0.33}
  l_special_right: {x: 0.86, y: 0.7}
  l_special_left: {x: 0.06, y: 0.7}
  l_shoot_again: {x: 0.46, y: 0.91}
  l_right_standups: {x: 0.76, y: 0.57}
  l_centre_standup: {x: 0.5, y: 0.47}
  l_bank_extra_ball: {x: 0.27, y: 0.52}
  l_bank_special: {x: 0.29, y: 0.48}
