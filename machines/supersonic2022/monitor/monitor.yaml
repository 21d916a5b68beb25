# Made from config/playfield.yaml by tools/monitor_layouts.py. Change that file, not this one.
device_size: 0.04
light:
  l_bonus_1: {x: 0.4075, y: 0.7775}
  l_bonus_2: {x: 0.465, y: 0.7775}
  l_bonus_3: {x: 0.5225, y: 0.7775}
  l_bonus_4: {x: 0.4075, y: 0.7488}
  l_bonus_5: {x: 0.465, y: 0.7488}
  l_bonus_6: {x: 0.5225, y: 0.7488}
  l_bonus_7: {x: 0.4075, y: 0.72}
  l_bonus_8: {x: 0.465, y: 0.72}
  l_bonus_9: {x: 0.5225, y: 0.72}
  l_bonus_10: {x: 0.4275, y: 0.685}
  l_bonus_20: {x: 0.5025, y: 0.685}
  l_number_1: {x: 0.2225, y: 0.0975}
  l_number_3: {x: 0.4225, y: 0.0975}
  l_number_4: {x: 0.5225, y: 0.0975}
  l_number_5: {x: 0.6225, y: 0.0975}
  l_number_2: {x: 0.3225, y: 0.0975}
  l_centre_2: {x: 0.465, y: 0.5225}
  l_left_lane_2: {x: 0.055, y: 0.315}
  l_top_lanes: {x: 0.565, y: 0.0625}
  l_jet_stream: {x: 0.085, y: 0.565}
  l_spinner: {x: 0.83, y: 0.4375}
  l_gate_open: {x: 0.815, y: 0.6575}
  l_opens_gate: {x: 0.3225, y: 0.195}
  l_centre_1: {x: 0.355, y: 0.565}
  l_centre_3: {x: 0.575, y: 0.565}
  l_centre_4: {x: 0.395, y: 0.625}
  l_centre_5: {x: 0.535, y: 0.625}
  l_left_lane_1: {x: 0.055, y: 0.265}
  l_left_lane_3: {x: 0.055, y: 0.365}
  l_left_lane_4: {x: 0.055, y: 0.415}
  l_left_lane_5: {x: 0.055, y: 0.465}
  l_bonus_5x: {x: 0.305, y: 0.655}
  l_bonus_3x: {x: 0.7375, y: 0.2625}
  l_bonus_2x: {x: 0.7175, y: 0.3025}
  l_bonus_1x: {x: 0.6975, y: 0.3425}
  l_top_pops: {x: 0.305, y: 0.2575}
  l_bottom_pop: {x: 0.4325, y: 0.3375}
  l_special_right: {x: 0.876, y: 0.705}
  l_special_left: {x: 0.054, y: 0.705}
  l_shoot_again: {x: 0.465, y: 0.8113}
  l_right_standups: {x: 0.72, y: 0.5825}
  l_centre_standup: {x: 0.49, y: 0.4838}
  l_bank_extra_ball: {x: 0.245, y: 0.48}
  l_bank_special: {x: 0.27, y: 0.44}
switch:
  s_self_test: {x: 0.025, y: 0.955, size: 0.028}
  s_drop_5: {x: 0.1472, y: 0.4898, size: 0.028}
  s_drop_4: {x: 0.1636, y: 0.4642, size: 0.028}
  s_drop_3: {x: 0.18, y: 0.4388, size: 0.028}
  s_drop_2: {x: 0.1964, y: 0.4133, size: 0.028}
  s_drop_1: {x: 0.2128, y: 0.3877, size: 0.028}
  s_start: {x: 0.062, y: 0.955, size: 0.028}
  s_tilt: {x: 0.099, y: 0.955, size: 0.028}
  s_outhole: {x: 0.465, y: 0.95, size: 0.028}
  s_coin_3: {x: 0.136, y: 0.955, size: 0.028}
  s_coin_1: {x: 0.173, y: 0.955, size: 0.028}
  s_coin_2: {x: 0.21, y: 0.955, size: 0.028}
  s_top_rollover: {x: 0.4225, y: 0.04, size: 0.028}
  s_bank_rubber: {x: 0.16, y: 0.4388, size: 0.028}
  s_out_lane_right: {x: 0.876, y: 0.75, size: 0.028}
  s_out_lane_left: {x: 0.054, y: 0.75, size: 0.028}
  s_slam: {x: 0.247, y: 0.955, size: 0.028}
  s_spinner: {x: 0.8675, y: 0.3525, size: 0.028}
  s_number_5: {x: 0.6225, y: 0.15, size: 0.028}
  s_number_4: {x: 0.5225, y: 0.15, size: 0.028}
  s_number_3: {x: 0.4225, y: 0.15, size: 0.028}
  s_number_2: {x: 0.3225, y: 0.15, size: 0.028}
  s_number_1: {x: 0.2225, y: 0.15, size: 0.028}
  s_in_lanes: {x: 0.136, y: 0.74, size: 0.028}
  s_saucer: {x: 0.75, y: 0.2075, size: 0.028}
  s_centre_5: {x: 0.572, y: 0.625, size: 0.028}
  s_centre_4: {x: 0.432, y: 0.625, size: 0.028}
  s_centre_3: {x: 0.612, y: 0.565, size: 0.028}
  s_centre_2: {x: 0.502, y: 0.5225, size: 0.028}
  s_centre_1: {x: 0.392, y: 0.565, size: 0.028}
  s_sling_right: {x: 0.6975, y: 0.7444, size: 0.028}
  s_sling_left: {x: 0.2325, y: 0.7444, size: 0.028}
  s_pop_bottom: {x: 0.4695, y: 0.3375, size: 0.028}
  s_left_lane_5: {x: 0.092, y: 0.465, size: 0.028}
  s_left_lane_4: {x: 0.092, y: 0.415, size: 0.028}
  s_left_lane_3: {x: 0.092, y: 0.365, size: 0.028}
  s_left_lane_2: {x: 0.092, y: 0.315, size: 0.028}
  s_left_lane_1: {x: 0.092, y: 0.265, size: 0.028}
  s_pop_right: {x: 0.56, y: 0.2575, size: 0.028}
  s_pop_left: {x: 0.342, y: 0.2575, size: 0.028}
