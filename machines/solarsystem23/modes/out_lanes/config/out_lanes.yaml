#config_version=6
# SS-18: an out lane pays this on top of its letter. Planet Select lights one, and the lower pops move the lamp.

mode:
  start_events: ball_will_start
  priority: 150

cycles:
  out_lane_lit:
    values: [left, right]
    reset_events: planet_select_began
    step_events: hit_lower_pop{current_player.out_lane_lit}

mode_vars:
  out_lane_lit: ""

variable_player:
  hit_out_lane:
    score: (10000 if which == current_player.out_lane_lit else 5000) * multiplier
  normal_play_began:
    out_lane_lit: {action: set, string: ""}

show_player:
  "{current_player.out_lane_lit}":
    on: {show_tokens: {lights: "l_out_lane_{current_player.out_lane_lit}"}}
