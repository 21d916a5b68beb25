# Made from config/playfield.yaml by tools/monitor_layouts.py. Change that file, not this one.
device_size: 0.04
light:
  l_spinner: {x: 0.355, y: 0.365}
  l_sun: {x: 0.51, y: 0.4825}
  l_turnaround_y: {x: 0.1875, y: 0.33}
  l_turnaround_x: {x: 0.1625, y: 0.2775}
  l_turnaround_a2: {x: 0.1475, y: 0.225}
  l_turnaround_l: {x: 0.1425, y: 0.1725}
  l_turnaround_a1: {x: 0.055, y: 0.1775}
  l_turnaround_g: {x: 0.055, y: 0.2225}
  l_out_lane_right: {x: 0.88, y: 0.7325}
  l_out_lane_left: {x: 0.05, y: 0.7325}
  l_lane_y: {x: 0.7275, y: 0.7}
  l_lane_x: {x: 0.2025, y: 0.7}
  l_lane_a2: {x: 0.85, y: 0.23}
  l_lane_l: {x: 0.645, y: 0.23}
  l_lane_a1: {x: 0.5375, y: 0.23}
  l_lane_g: {x: 0.43, y: 0.23}
  l_pluto: {x: 0.7855, y: 0.5173}
  l_neptune: {x: 0.699, y: 0.5504}
  l_uranus: {x: 0.6125, y: 0.5725}
  l_saturn: {x: 0.526, y: 0.5836}
  l_jupiter: {x: 0.4395, y: 0.5836}
  l_mars: {x: 0.353, y: 0.5726}
  l_venus: {x: 0.2665, y: 0.5506}
  l_mercury: {x: 0.18, y: 0.5175}
  l_bonus_40: {x: 0.532, y: 0.6694}
  l_bonus_30: {x: 0.465, y: 0.6537}
  l_bonus_20: {x: 0.398, y: 0.6694}
  l_bonus_10: {x: 0.465, y: 0.6975}
  l_bonus_8: {x: 0.5088, y: 0.7354}
  l_bonus_6: {x: 0.5512, y: 0.7051}
  l_bonus_4: {x: 0.3788, y: 0.7051}
  l_bonus_2: {x: 0.4213, y: 0.7354}
  l_extra_ball_right: {x: 0.8, y: 0.68}
  l_extra_ball_left: {x: 0.13, y: 0.68}
  l_special_right: {x: 0.88, y: 0.82}
  l_special_left: {x: 0.05, y: 0.82}
  l_bonus_5x: {x: 0.57, y: 0.767}
  l_bonus_4x: {x: 0.5, y: 0.774}
  l_bonus_3x: {x: 0.43, y: 0.774}
  l_bonus_2x: {x: 0.36, y: 0.767}
  l_shoot_again: {x: 0.465, y: 0.8113}
  l_spot_target: {x: 0.175, y: 0.6575}
  l_saucer_10x: {x: 0.5153, y: 0.1768}
  l_saucer_10000: {x: 0.3992, y: 0.0923}
  l_saucer_8000: {x: 0.4549, y: 0.0891}
  l_saucer_6000: {x: 0.506, y: 0.1008}
  l_saucer_4000: {x: 0.5378, y: 0.1239}
  l_saucer_2000: {x: 0.5412, y: 0.1519}
switch:
  s_self_test: {x: 0.025, y: 0.955, size: 0.028}
  s_coin_1: {x: 0.062, y: 0.955, size: 0.028}
  s_coin_2: {x: 0.099, y: 0.955, size: 0.028}
  s_coin_3: {x: 0.136, y: 0.955, size: 0.028}
  s_drop_red: {x: 0.05093, y: 0.5184, size: 0.028}
  s_spinner: {x: 0.333, y: 0.3159, size: 0.028}
  s_start: {x: 0.173, y: 0.955, size: 0.028}
  s_tilt: {x: 0.21, y: 0.955, size: 0.028}
  s_slam: {x: 0.247, y: 0.955, size: 0.028}
  s_drop_black: {x: 0.1341, y: 0.433, size: 0.028}
  s_drop_yellow: {x: 0.1064, y: 0.4615, size: 0.028}
  s_drop_blue: {x: 0.07866, y: 0.4899, size: 0.028}
  s_pop_top: {x: 0.703, y: 0.1565, size: 0.028}
  s_pop_right: {x: 0.6375, y: 0.383, size: 0.028}
  s_pop_left: {x: 0.495, y: 0.3955, size: 0.028}
  s_sling_right: {x: 0.8775, y: 0.5875, size: 0.028}
  s_sling_left: {x: 0.0525, y: 0.6025, size: 0.028}
  s_centre_rollover: {x: 0.51, y: 0.54, size: 0.028}
  s_in_lane_right: {x: 0.7275, y: 0.765, size: 0.028}
  s_mid_lane_right: {x: 0.804, y: 0.7475, size: 0.028}
  s_in_lane_left: {x: 0.2025, y: 0.765, size: 0.028}
  s_mid_lane_left: {x: 0.126, y: 0.7475, size: 0.028}
  s_out_lane_right: {x: 0.88, y: 0.775, size: 0.028}
  s_out_lane_left: {x: 0.05, y: 0.775, size: 0.028}
  s_standup_blue: {x: 0.8955, y: 0.5126, size: 0.028}
  s_standup_yellow: {x: 0.8772, y: 0.467, size: 0.028}
  s_standup_black: {x: 0.8589, y: 0.4214, size: 0.028}
  s_outhole: {x: 0.465, y: 0.95, size: 0.028}
  s_turnaround: {x: 0.055, y: 0.2712, size: 0.028}
  s_top_lane_g: {x: 0.43, y: 0.28, size: 0.028}
  s_top_lane_a: {x: 0.5375, y: 0.28, size: 0.028}
  s_top_lane_l: {x: 0.645, y: 0.28, size: 0.028}
  s_a_rollover: {x: 0.8525, y: 0.275, size: 0.028}
  s_saucer: {x: 0.4385, y: 0.141, size: 0.028}
