#config_version=6
# Numbers count from 0, as the MPU addresses them. These are made up: take yours from your own machine.

switches:
  s_coin_1: {number: 0, label: Coin chute 1}
  s_coin_2: {number: 1, label: Coin chute 2}
  s_coin_3: {number: 2, label: Coin chute 3}
  s_start: {number: 5, label: Start button}
  s_tilt: {number: 6, label: Tilt}
  s_slam: {number: 7, label: Slam}
  s_drop_1: {number: 8, label: Drop target 1, tags: [playfield, drop]}
  s_drop_2: {number: 9, label: Drop target 2, tags: [playfield, drop]}
  s_drop_3: {number: 10, label: Drop target 3, tags: [playfield, drop]}
  s_pop_right: {number: 12, label: Right pop, tags: [playfield, pop]}
  s_pop_left: {number: 13, label: Left pop, tags: [playfield, pop]}
  s_sling_right: {number: 14, label: Right sling, tags: [playfield, sling]}
  s_sling_left: {number: 15, label: Left sling, tags: [playfield, sling]}
  s_in_lane_right: {number: 18, label: Right in lane, tags: [playfield, lane]}
  s_in_lane_left: {number: 20, label: Left in lane, tags: [playfield, lane]}
  s_out_lane_right: {number: 22, label: Right out lane, tags: [playfield, lane, out_lane]}
  s_out_lane_left: {number: 23, label: Left out lane, tags: [playfield, lane, out_lane]}
  s_outhole: {number: 32, label: Outhole}
  s_top_lane_1: {number: 35, label: Top lane 1, tags: [playfield, lane, top_lane]}
  s_top_lane_2: {number: 36, label: Top lane 2, tags: [playfield, lane, top_lane]}
  s_top_lane_3: {number: 37, label: Top lane 3, tags: [playfield, lane, top_lane]}
  s_saucer: {number: 39, label: Saucer, tags: [playfield, saucer]}

coils:
  c_sling_right: {number: 0, label: Right sling, default_pulse_ms: 33, tags: ball_search}
  c_sling_left: {number: 1, label: Left sling, default_pulse_ms: 33, tags: ball_search}
  c_drop_reset: {number: 3, label: Drop bank reset, default_pulse_ms: 100}
  c_knocker: {number: 5, label: Knocker, default_pulse_ms: 25}
  c_pop_right: {number: 6, label: Right pop, default_pulse_ms: 33, tags: ball_search}
  c_saucer: {number: 7, label: Saucer kicker, default_pulse_ms: 42, tags: ball_search}
  c_outhole: {number: 10, label: Outhole kicker, default_pulse_ms: 33}
  c_pop_left: {number: 11, label: Left pop, default_pulse_ms: 33, tags: ball_search}

# The cabinet turns these on and off.
autofire_coils:
  sling_right: {switch: s_sling_right, coil: c_sling_right, enable_events: None, disable_events: None}
  sling_left: {switch: s_sling_left, coil: c_sling_left, enable_events: None, disable_events: None}
  pop_right: {switch: s_pop_right, coil: c_pop_right, enable_events: None, disable_events: None}
  pop_left: {switch: s_pop_left, coil: c_pop_left, enable_events: None, disable_events: None}

lights:
  l_top_lane_1: {number: 0, tags: playfield}
  l_top_lane_2: {number: 1, tags: playfield}
  l_top_lane_3: {number: 2, tags: playfield}
  l_saucer: {number: 3, tags: playfield}
  l_shoot_again: {number: 40, tags: playfield}
  l_high_score: {number: 48, tags: backbox}
  l_game_over: {number: 50, tags: backbox}
  l_tilt: {number: 51, tags: backbox}
  l_match: {number: 59, tags: backbox}
