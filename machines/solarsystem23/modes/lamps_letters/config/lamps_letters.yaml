#config_version=6
# SS-85: the lanes show the letters still needed, and the Turnaround those earned.

mode:
  code: machines.solarsystem23.modes.lamps_letters.code.lamps_letters.LetterLamps
  start_events: ball_will_start
  priority: 100

mode_settings:
  chases:
    turnaround_and_back:
      step: 60ms
      frames: [l_turnaround_g, l_turnaround_a1, l_turnaround_l, l_turnaround_a2, l_turnaround_x, l_turnaround_y,
               l_turnaround_x, l_turnaround_a2, l_turnaround_l, l_turnaround_a1, l_turnaround_g]
    turnaround_y_to_g:
      step: 200ms
      frames: [l_turnaround_y, l_turnaround_x, l_turnaround_a2, l_turnaround_l, l_turnaround_a1, l_turnaround_g]

show_player:
  letters_completed:
    flash: {key: completed, show_tokens: {lights: lane_letter}, speed: 10, loops: 14, priority: 3}
  player_passengers_state{value == "running"}:
    flash: {key: passengers, show_tokens: {lights: lane_letter}, speed: 10, priority: 4}
  player_passengers_state{value != "running"}: {passengers: stop}

  letter_spent{settings.dim_level == 2}:
    flash_color: {show_tokens: {lights: "l_turnaround_{letter}", color: "808080"}, speed: 6.667, loops: 3, priority: 3}
  letter_spent{settings.dim_level == 3}:
    flash_color: {show_tokens: {lights: "l_turnaround_{letter}", color: "555555"}, speed: 6.667, loops: 3, priority: 3}
  turnaround_bounced:
    turnaround_and_back: {loops: 0, priority: 5}
  sun_window_opened:
    turnaround_y_to_g: {priority: 300}
  player_phase{prev_value == "sun_window"}: {turnaround_y_to_g: stop}
