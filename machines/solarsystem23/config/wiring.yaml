#config_version=6
# How a Stern Galaxy is wired. Numbers count from 0, as the MPU addresses them.

switches:
  s_coin_1: {number: 0, label: Coin chute 1}
  s_coin_2: {number: 1, label: Coin chute 2}
  s_coin_3: {number: 2, label: Coin chute 3}
  s_drop_red: {number: 3, label: Red drop target, tags: [playfield, drop]}
  s_spinner: {number: 4, label: Spinner, tags: [playfield, spinner], debounce: quick}
  s_start: {number: 5, label: Start button}
  s_tilt: {number: 6, label: Tilt}
  s_slam: {number: 7, label: Slam}
  s_drop_black: {number: 8, label: Black drop target, tags: [playfield, drop]}
  s_drop_yellow: {number: 9, label: Yellow drop target, tags: [playfield, drop]}
  s_drop_blue: {number: 10, label: Blue drop target, tags: [playfield, drop]}
  s_pop_top: {number: 11, label: Top pop, tags: [playfield, pop, top_pop]}
  s_pop_right: {number: 12, label: Right pop, tags: [playfield, pop, lower_pop]}
  s_pop_left: {number: 13, label: Left pop, tags: [playfield, pop, lower_pop]}
  s_sling_right: {number: 14, label: Right sling, tags: [playfield, sling]}
  s_sling_left: {number: 15, label: Left sling, tags: [playfield, sling]}
  s_centre_rollover: {number: 17, label: Centre rollover, tags: [playfield, centre_rollover]}
  s_in_lane_right: {number: 18, label: Right in lane Y, tags: [playfield, letter]}
  s_mid_lane_right: {number: 19, label: Right mid lane, tags: [playfield, mid_lane]}
  s_in_lane_left: {number: 20, label: Left in lane X, tags: [playfield, letter]}
  s_mid_lane_left: {number: 21, label: Left mid lane, tags: [playfield, mid_lane]}
  s_out_lane_right: {number: 22, label: Right out lane Y, tags: [playfield, letter, out_lane]}
  s_out_lane_left: {number: 23, label: Left out lane X, tags: [playfield, letter, out_lane]}
  s_standup_blue: {number: 25, label: Blue standup, tags: [playfield, standup]}
  s_standup_yellow: {number: 28, label: Yellow standup, tags: [playfield, standup]}
  s_standup_black: {number: 29, label: Black standup, tags: [playfield, standup]}
  s_outhole: {number: 32, label: Outhole}
  s_turnaround: {number: 34, label: Turnaround, tags: [playfield, turnaround]}
  s_top_lane_g: {number: 35, label: Top lane G, tags: [playfield, letter, top_lane]}
  s_top_lane_a: {number: 36, label: Top lane A, tags: [playfield, letter, top_lane]}
  s_top_lane_l: {number: 37, label: Top lane L, tags: [playfield, letter, top_lane]}
  s_a_rollover: {number: 38, label: A rollover, tags: [playfield, letter]}
  s_saucer: {number: 39, label: Saucer, tags: [playfield, saucer]}

# A pop's or sling's pulse includes the half-cycle in which the board confirms its switch.
coils:
  c_sling_right: {number: 0, label: Right sling, default_pulse_ms: 42, max_pulse_ms: 83, tags: ball_search}
  c_sling_left: {number: 1, label: Left sling, default_pulse_ms: 42, max_pulse_ms: 83, tags: ball_search}
  c_pop_top: {number: 2, label: Top pop, default_pulse_ms: 33, max_pulse_ms: 83, tags: ball_search}
  c_drop_reset: {number: 3, label: Drop bank reset, default_pulse_ms: 100, max_pulse_ms: 100}
  c_turnaround: {number: 4, label: Turnaround kicker, default_pulse_ms: 42, max_pulse_ms: 83, tags: ball_search}
  c_knocker: {number: 5, label: Knocker, default_pulse_ms: 25, max_pulse_ms: 83}
  c_pop_right: {number: 6, label: Right pop, default_pulse_ms: 33, max_pulse_ms: 83, tags: ball_search}
  c_saucer: {number: 7, label: Saucer kicker, default_pulse_ms: 42, max_pulse_ms: 83, tags: ball_search}
  c_drop_red: {number: 8, label: Red knock-down, default_pulse_ms: 25, max_pulse_ms: 67}
  c_drop_blue: {number: 9, label: Blue knock-down, default_pulse_ms: 25, max_pulse_ms: 67}
  c_outhole: {number: 10, label: Outhole kicker, default_pulse_ms: 33, max_pulse_ms: 83, tags: ball_search}
  c_pop_left: {number: 11, label: Left pop, default_pulse_ms: 33, max_pulse_ms: 83, tags: ball_search}
  c_drop_yellow: {number: 12, label: Yellow knock-down, default_pulse_ms: 25, max_pulse_ms: 67}
  c_drop_black: {number: 13, label: Black knock-down, default_pulse_ms: 25, max_pulse_ms: 67}

# The cabinet turns these on and off.
autofire_coils:
  sling_right: {switch: s_sling_right, coil: c_sling_right, enable_events: None, disable_events: None}
  sling_left: {switch: s_sling_left, coil: c_sling_left, enable_events: None, disable_events: None}
  pop_top: {switch: s_pop_top, coil: c_pop_top, enable_events: None, disable_events: None}
  pop_right: {switch: s_pop_right, coil: c_pop_right, enable_events: None, disable_events: None}
  pop_left: {switch: s_pop_left, coil: c_pop_left, enable_events: None, disable_events: None}

digital_outputs:
  gi_off: {number: c4, type: driver}  # energised, it turns the general illumination off

lights:
  l_spinner: {number: 0, tags: playfield}
  l_sun: {number: 1, tags: playfield}
  l_turnaround_y: {number: 2, tags: playfield}
  l_turnaround_x: {number: 3, tags: playfield}
  l_turnaround_a2: {number: 4, tags: playfield}
  l_turnaround_l: {number: 5, tags: playfield}
  l_turnaround_a1: {number: 6, tags: playfield}
  l_turnaround_g: {number: 7, tags: playfield}
  l_out_lane_right: {number: 8, tags: playfield}
  l_out_lane_left: {number: 9, tags: playfield}
  l_lane_y: {number: 10, tags: [playfield, lane_letter]}
  l_lane_x: {number: 11, tags: [playfield, lane_letter]}
  l_lane_a2: {number: 12, tags: [playfield, lane_letter]}
  l_lane_l: {number: 13, tags: [playfield, lane_letter]}
  l_lane_a1: {number: 14, tags: [playfield, lane_letter]}
  l_lane_g: {number: 15, tags: [playfield, lane_letter]}
  l_pluto: {number: 16, tags: playfield}
  l_neptune: {number: 17, tags: playfield}
  l_uranus: {number: 18, tags: playfield}
  l_saturn: {number: 19, tags: playfield}
  l_jupiter: {number: 20, tags: playfield}
  l_mars: {number: 21, tags: playfield}
  l_venus: {number: 22, tags: playfield}
  l_mercury: {number: 23, tags: playfield}
  l_bonus_40: {number: 24, tags: playfield}
  l_bonus_30: {number: 25, tags: playfield}
  l_bonus_20: {number: 26, tags: playfield}
  l_bonus_10: {number: 27, tags: playfield}
  l_bonus_8: {number: 28, tags: playfield}
  l_bonus_6: {number: 29, tags: playfield}
  l_bonus_4: {number: 30, tags: playfield}
  l_bonus_2: {number: 31, tags: playfield}
  l_extra_ball_right: {number: 32, tags: playfield}
  l_extra_ball_left: {number: 33, tags: playfield}
  l_special_right: {number: 34, tags: playfield}
  l_special_left: {number: 35, tags: playfield}
  l_bonus_5x: {number: 36, tags: playfield}
  l_bonus_4x: {number: 37, tags: playfield}
  l_bonus_3x: {number: 38, tags: playfield}
  l_bonus_2x: {number: 39, tags: playfield}
  l_shoot_again: {number: 40, tags: playfield}
  l_spot_target: {number: 41, tags: playfield}
  l_saucer_10x: {number: 42, tags: playfield}
  l_saucer_10000: {number: 43, tags: [playfield, saucer_value]}
  l_saucer_8000: {number: 44, tags: [playfield, saucer_value]}
  l_saucer_6000: {number: 45, tags: [playfield, saucer_value]}
  l_saucer_4000: {number: 46, tags: [playfield, saucer_value]}
  l_saucer_2000: {number: 47, tags: [playfield, saucer_value]}
  l_high_score: {number: 48, tags: backbox}
  l_game_over: {number: 50, tags: backbox}
  l_tilt: {number: 51, tags: backbox}
  l_match: {number: 59, tags: backbox}
