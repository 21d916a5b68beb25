#config_version=6
# SU-82: lamps that need no formula. MPF's flash show is 1 s on and 1 s off, so speed 5 is "flash 200".
# Layers: ordinary lamps from 100, the skill shot's darkness at 150, and lamps_shots from 200.

mode:
  start_events: ball_will_start
  priority: 100

light_player:
  ball_began: {l_top_pops: "on"}
  player_pops_favoured{value == "top"}: {l_top_pops: "on", l_bottom_pop: "off"}
  player_pops_favoured{value == "bottom"}: {l_top_pops: "off", l_bottom_pop: "on"}

  ball_began{current_player.sets}: {l_jet_stream: "on"}
  set_completed: {l_jet_stream: "on"}

  player_bank_extra_ball_lit{value}: {l_bank_extra_ball: "on"}
  player_bank_extra_ball_lit{not value}: {l_bank_extra_ball: "off"}
  player_bank_special_lit{value}: {l_bank_special: "on"}
  player_bank_special_lit{not value}: {l_bank_special: "off"}

  player_out_lane_special{value == "left"}: {l_special_left: "on", l_special_right: "off"}
  player_out_lane_special{value == "right"}: {l_special_left: "off", l_special_right: "on"}
  player_out_lane_special{not value}: {l_special_left: "off", l_special_right: "off"}

show_player:
  skill_shot_began:
    skill_shot: {priority: 50}
  player_phase{prev_value == "skill_shot"}: {skill_shot: stop}

  player_phase{value == "lobby" or value == "landed"}:
    flash: {key: top_lanes, show_tokens: {lights: l_top_lanes}, speed: 5}
  flight_boarding: {top_lanes: stop}

  set_completed:
    flash: {key: set, show_tokens: {lights: numbers}, speed: 10, loops: 24, priority: 10}
