#config_version=6
# How a Bally Supersonic is wired. Numbers count from 0, as the MPU addresses them.

switches:
  s_drop_5: {number: 0, label: Drop target 5, tags: [playfield, drop]}
  s_drop_4: {number: 1, label: Drop target 4, tags: [playfield, drop]}
  s_drop_3: {number: 2, label: Drop target 3, tags: [playfield, drop]}
  s_drop_2: {number: 3, label: Drop target 2, tags: [playfield, drop]}
  s_drop_1: {number: 4, label: Drop target 1, tags: [playfield, drop]}
  s_start: {number: 5, label: Start button}
  s_tilt: {number: 6, label: Tilt}
  s_outhole: {number: 7, label: Outhole}
  s_coin_3: {number: 8, label: Coin chute 3}
  s_coin_1: {number: 9, label: Coin chute 1}
  s_coin_2: {number: 10, label: Coin chute 2}
  s_top_rollover: {number: 11, label: Top star rollover, tags: [playfield, top_rollover]}
  s_bank_rubber: {number: 12, label: Drop bank rubber, tags: [playfield, bank_rubber]}
  s_out_lane_right: {number: 13, label: Right outlane, tags: [playfield, out_lane]}
  s_out_lane_left: {number: 14, label: Left outlane, tags: [playfield, out_lane]}
  s_slam: {number: 15, label: Slam}
  s_spinner: {number: 16, label: Spinner, tags: [playfield, spinner], debounce: quick}
  s_number_5: {number: 17, label: Number 5, tags: [playfield, number]}
  s_number_4: {number: 18, label: Number 4, tags: [playfield, number]}
  s_number_3: {number: 19, label: Number 3, tags: [playfield, number]}
  s_number_2: {number: 20, label: Number 2, tags: [playfield, number]}
  s_number_1: {number: 21, label: Number 1, tags: [playfield, number]}
  s_in_lanes: {number: 22, label: Inlanes and rubber, tags: [playfield, in_lane]}
  s_saucer: {number: 23, label: Saucer, tags: [playfield, saucer]}
  s_centre_5: {number: 25, label: Centre rollover 5, tags: [playfield, centre_rollover]}
  s_centre_4: {number: 26, label: Centre rollover 4, tags: [playfield, centre_rollover]}
  s_centre_3: {number: 27, label: Centre rollover 3, tags: [playfield, centre_rollover]}
  s_centre_2: {number: 28, label: Centre rollover 2, tags: [playfield, centre_rollover]}
  s_centre_1: {number: 29, label: Centre rollover 1, tags: [playfield, centre_rollover]}
  s_sling_right: {number: 30, label: Right sling, tags: [playfield, sling]}
  s_sling_left: {number: 31, label: Left sling, tags: [playfield, sling]}
  s_pop_bottom: {number: 32, label: Bottom pop, tags: [playfield, pop, bottom_pop]}
  s_left_lane_5: {number: 33, label: Left lane 5, tags: [playfield, left_lane]}
  s_left_lane_4: {number: 34, label: Left lane 4, tags: [playfield, left_lane]}
  s_left_lane_3: {number: 35, label: Left lane 3, tags: [playfield, left_lane]}
  s_left_lane_2: {number: 36, label: Left lane 2, tags: [playfield, left_lane]}
  s_left_lane_1: {number: 37, label: Left lane 1, tags: [playfield, left_lane]}
  s_pop_right: {number: 38, label: Right pop, tags: [playfield, pop, top_pop]}
  s_pop_left: {number: 39, label: Left pop, tags: [playfield, pop, top_pop]}

# A pop's or sling's pulse includes the half-cycle in which the board confirms its switch.
coils:
  c_knocker: {number: 5, label: Knocker, default_pulse_ms: 25, max_pulse_ms: 83}
  c_outhole: {number: 6, label: Outhole kicker, default_pulse_ms: 33, max_pulse_ms: 83, tags: ball_search}
  c_saucer: {number: 7, label: Saucer kicker, default_pulse_ms: 42, max_pulse_ms: 83, tags: ball_search}
  c_pop_left: {number: 8, label: Left pop, default_pulse_ms: 58, max_pulse_ms: 83, tags: ball_search}
  c_pop_right: {number: 9, label: Right pop, default_pulse_ms: 58, max_pulse_ms: 83, tags: ball_search}
  c_pop_bottom: {number: 10, label: Bottom pop, default_pulse_ms: 58, max_pulse_ms: 83, tags: ball_search}
  c_sling_left: {number: 11, label: Left sling, default_pulse_ms: 42, max_pulse_ms: 83, tags: ball_search}
  c_sling_right: {number: 12, label: Right sling, default_pulse_ms: 42, max_pulse_ms: 83, tags: ball_search}
  c_drop_reset: {number: 13, label: Drop bank reset, default_pulse_ms: 100, max_pulse_ms: 100}

# The cabinet turns these on and off.
autofire_coils:
  pop_left: {switch: s_pop_left, coil: c_pop_left, enable_events: None, disable_events: None}
  pop_right: {switch: s_pop_right, coil: c_pop_right, enable_events: None, disable_events: None}
  pop_bottom: {switch: s_pop_bottom, coil: c_pop_bottom, enable_events: None, disable_events: None}
  sling_left: {switch: s_sling_left, coil: c_sling_left, enable_events: None, disable_events: None}
  sling_right: {switch: s_sling_right, coil: c_sling_right, enable_events: None, disable_events: None}

digital_outputs:
  # Energised, the gate is open.
  gate: {number: c4, type: driver, enable_events: gate_opened, disable_events: [gate_closed, ball_over]}

lights:
  l_bonus_1: {number: 0, tags: playfield}
  l_bonus_2: {number: 1, tags: playfield}
  l_bonus_3: {number: 2, tags: playfield}
  l_bonus_4: {number: 3, tags: playfield}
  l_bonus_5: {number: 4, tags: playfield}
  l_bonus_6: {number: 5, tags: playfield}
  l_bonus_7: {number: 6, tags: playfield}
  l_bonus_8: {number: 7, tags: playfield}
  l_bonus_9: {number: 8, tags: playfield}
  l_bonus_10: {number: 9, tags: playfield}
  l_bonus_20: {number: 10, tags: playfield}
  l_number_1: {number: 12, tags: [playfield, numbers]}
  l_number_3: {number: 13, tags: [playfield, numbers]}
  l_number_4: {number: 14, tags: [playfield, numbers]}
  l_number_5: {number: 15, tags: [playfield, numbers]}
  l_number_2: {number: 16, tags: [playfield, numbers]}
  l_centre_2: {number: 17, tags: playfield}
  l_left_lane_2: {number: 18, tags: [playfield, left_lane]}
  l_top_lanes: {number: 19, tags: playfield}
  l_jet_stream: {number: 20, tags: playfield}
  l_spinner: {number: 21, tags: playfield}
  l_gate_open: {number: 22, tags: playfield}
  l_opens_gate: {number: 23, tags: playfield}
  l_centre_1: {number: 24, tags: playfield}
  l_centre_3: {number: 25, tags: playfield}
  l_centre_4: {number: 26, tags: playfield}
  l_centre_5: {number: 27, tags: playfield}
  l_left_lane_1: {number: 28, tags: [playfield, left_lane]}
  l_left_lane_3: {number: 29, tags: [playfield, left_lane]}
  l_left_lane_4: {number: 30, tags: [playfield, left_lane]}
  l_left_lane_5: {number: 31, tags: [playfield, left_lane]}
  l_bonus_5x: {number: 32, tags: [playfield, saucer]}
  l_bonus_3x: {number: 33, tags: [playfield, saucer]}
  l_bonus_2x: {number: 34, tags: [playfield, saucer]}
  l_bonus_1x: {number: 35, tags: [playfield, saucer]}
  l_top_pops: {number: 36, tags: [playfield, pops]}
  l_bottom_pop: {number: 37, tags: [playfield, pops]}
  l_special_right: {number: 38, tags: playfield}
  l_special_left: {number: 39, tags: playfield}
  l_same_player: {number: 40, tags: backbox}
  l_match: {number: 41, tags: backbox}
  l_shoot_again: {number: 42, tags: playfield}
  l_credit: {number: 43, tags: backbox}
  l_right_standups: {number: 44, tags: playfield}
  l_centre_standup: {number: 45, tags: playfield}
  l_bank_extra_ball: {number: 46, tags: playfield}
  l_bank_special: {number: 47, tags: playfield}
  l_ball_in_play: {number: 48, tags: backbox}
  l_high_score: {number: 49, tags: backbox}
  l_game_over: {number: 50, tags: backbox}
  l_tilt: {number: 51, tags: backbox}
  l_players_1: {number: 52, tags: backbox}
  l_players_2: {number: 53, tags: backbox}
  l_players_3: {number: 54, tags: backbox}
  l_players_4: {number: 55, tags: backbox}
  l_player_1_up: {number: 56, tags: backbox}
  l_player_2_up: {number: 57, tags: backbox}
  l_player_3_up: {number: 58, tags: backbox}
  l_player_4_up: {number: 59, tags: backbox}
