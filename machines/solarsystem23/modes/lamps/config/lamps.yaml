#config_version=6
# SS-85: the lamps that only flash. MPF's flash show is on for 1 s and off for 1 s, so speed 10 is "flash 100".
# The lamps lie in layers: ordinary ones from 100, darkness at 300, what shines through it at 400, and shows at 500.
# Shows start on events, since MPF's "{condition}" keys cost about half a millisecond at each change.

mode:
  start_events: ball_will_start
  priority: 100

show_player:
  player_spot_target_lit{value}:
    flash: {key: spot_target, show_tokens: {lights: l_spot_target}, speed: 4}
  player_spot_target_lit{not value}: {spot_target: stop}

  quest_qualified{quest == "refueling"}:
    flash: {key: refueling_qualified, show_tokens: {lights: l_spinner}, speed: 10, loops: 14}
  player_refueling_state{value == "running"}:
    flash: {key: refueling, show_tokens: {lights: l_spinner}, speed: 10, priority: 1}
  player_refueling_state{value != "running"}: {refueling: stop}
  player_phase{value == "fuelling"}:
    flash: {key: fuelling, show_tokens: {lights: l_spinner}, speed: 2.5, priority: 2}
  player_phase{prev_value == "fuelling"}: {fuelling: stop}

  player_phase{value == "skill_shot" or value == "sun_window"}:
    dark: {priority: 200}
    flash: {key: saucer_10x, show_tokens: {lights: l_saucer_10x}, speed: 10, priority: 300}
  sun_window_opened:
    flash: {key: sun, show_tokens: {lights: l_sun}, speed: 10, priority: 300}
  player_phase{value != "skill_shot" and value != "sun_window"}: {dark: stop, saucer_10x: stop, sun: stop}
