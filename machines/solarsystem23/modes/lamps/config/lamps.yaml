#config_version=6
# SS-85: the lamps that are simply on, off or flashing. MPF's flash show is on for 1 s and off for 1 s, so speed 10 is
# "flash 100". The lamps lie in layers: from 100 the ordinary ones, 300 darkness, 400 what shines through it, and
# 500 whole-playfield shows. MPF adds the mode's priority to a show that an event starts, but not under a {condition}.

mode:
  start_events: ball_will_start
  priority: 100

light_player:
  "{current_player.out_lane_lit == 'left'}": {l_out_lane_left: "on"}
  "{current_player.out_lane_lit == 'right'}": {l_out_lane_right: "on"}
  "{current_player.extra_ball_lit == 'left'}": {l_extra_ball_left: "on"}
  "{current_player.extra_ball_lit == 'right'}": {l_extra_ball_right: "on"}
  "{current_player.special_lit == 'left'}": {l_special_left: "on"}
  "{current_player.special_lit == 'right'}": {l_special_right: "on"}

show_player:
  "{current_player.spot_target_lit}":
    flash: {show_tokens: {lights: l_spot_target}, speed: 4, priority: 100}

  "{current_player.phase == 'fuelling'}":
    flash: {show_tokens: {lights: l_spinner}, speed: 2.5, priority: 102}
  "{current_player.refueling_state == 'running'}":
    flash: {show_tokens: {lights: l_spinner}, speed: 10, priority: 101}
  quest_qualified{quest == "refueling"}:
    flash: {key: refueling_qualified, show_tokens: {lights: l_spinner}, speed: 10, loops: 14}

  "{current_player.phase == 'skill_shot' or current_player.phase == 'sun_window'}":
    dark: {key: dark, priority: 300}
    flash: {key: saucer_10x, show_tokens: {lights: l_saucer_10x}, speed: 10, priority: 400}
  "{current_player.phase == 'sun_window'}":
    flash: {show_tokens: {lights: l_sun}, speed: 10, priority: 400}
