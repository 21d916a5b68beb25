#config_version=6
# SU-60: after three sets of numbers one outlane is lit for a special, once a game. The left pop moves it across.

mode:
  start_events: ball_will_start
  stop_events: ball_over
  priority: 106

cycles:
  special_side:
    values: [right, left]
    reset_events: ball_began
    step_events: s_pop_left_active

mode_vars:
  out_lane_special: (current_player.special_side if current_player.sets >= 3 and not current_player.out_lane_special_won else "")

cabinet_player:
  hit_out_lane{which == current_player.out_lane_special}: {special: true, big: true}

variable_player:
  hit_out_lane{which == current_player.out_lane_special}:
    out_lane_special_won: 1

show_player:
  "{current_player.out_lane_special}":
    on: {show_tokens: {lights: "l_special_{current_player.out_lane_special}"}}

backbox:
  words: {left: left, right: right}
  badges:
    - {when: out_lane_special, text: "Special: {out_lane_special} outlane", tone: accent}
