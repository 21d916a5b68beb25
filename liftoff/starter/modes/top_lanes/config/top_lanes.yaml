#config_version=6
# Each top lane lights its lamp, and the slings move the lit ones along. All three start the hurry-up.

mode:
  start_events: ball_will_start
  priority: 110

shots:
  top_lane_1: {switch: s_top_lane_1, show_tokens: {light: l_top_lane_1}}
  top_lane_2: {switch: s_top_lane_2, show_tokens: {light: l_top_lane_2}}
  top_lane_3: {switch: s_top_lane_3, show_tokens: {light: l_top_lane_3}}

shot_groups:
  top_lanes:
    shots: top_lane_1, top_lane_2, top_lane_3
    rotate_events: hit_sling
    reset_events: top_lanes_lit_complete

variable_player:
  top_lanes_unlit_hit:
    score: 1000

sound_player:
  top_lanes_unlit_hit: ding

backbox:
  objectives:
    - {heading: Top lanes, text: Light all three lanes, shots: top_lane, hint: The slings move the lit ones}
