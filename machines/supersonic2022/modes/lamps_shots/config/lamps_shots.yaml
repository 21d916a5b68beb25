#config_version=6
# SU-82: the shot to make, and the effects that take the whole playfield.
# One show at a time has the key `shot`. The sweeps are drawn in lamps_attract.

mode:
  code: liftoff.cabinet.lamps.Lamps
  start_events: ball_will_start
  priority: 200

show_player:
  player_phase: {shot: stop}

  leg_began{leg == "takeoff"}:
    left_lane_chase: {key: shot, speed: 2}
  leg_window_closed{leg == "takeoff"}:
    left_lane_chase: {key: shot}
  leg_began{leg == "cruising"}:
    flash: {key: shot, show_tokens: {lights: l_spinner}, speed: 10}
  leg_window_closed{leg == "cruising"}:
    flash: {key: shot, show_tokens: {lights: l_spinner}, speed: 2}
  leg_began{leg == "approach"}:
    bank_chase: {key: shot, speed: 2.5}
  leg_window_closed{leg == "approach"}:
    bank_chase: {key: shot}
  leg_began{leg == "landing"}:
    saucer_chase: {key: shot}

  frequent_flier_began:
    frequent_flier: {key: shot, priority: 100}

  excursion_announced:
    rings: {key: shot, priority: 100}
  excursion_phase_began:
    climb: {speed: 0.7, loops: 0, priority: 100}
    pops_chase: {key: excursion_pops}
  excursion_phase_began{shot == "numbers"}:
    numbers_chase: {key: shot}
  excursion_phase_began{shot == "left_lane"}:
    left_lane_chase: {key: shot}
  excursion_phase_began{shot == "spinner"}:
    flash: {key: shot, show_tokens: {lights: l_spinner}, speed: 2}
  excursion_phase_began{shot == "drop_targets"}:
    bank_chase: {key: shot}
  excursion_phase_began{shot == "saucer"}:
    saucer_chase: {key: shot}
  player_phase{prev_value == "excursion"}: {excursion_pops: stop, climb: stop}
  excursion_closing:
    rings: {key: shot, priority: 100}

  turbulence_began:
    pops_chase: {key: turbulence_pops, priority: 1}
  player_air{prev_value == "turbulent"}: {turbulence_pops: stop}

mode_settings:
  chases:
    left_lane_chase: {step: 200ms, frames: [l_left_lane_1, l_left_lane_2, l_left_lane_3, l_left_lane_4, l_left_lane_5]}
    numbers_chase: {step: 100ms, frames: [l_number_1, l_number_2, l_number_3, l_number_4, l_number_5]}
    saucer_chase: {step: 100ms, frames: [l_bonus_1x, l_bonus_2x, l_bonus_3x, l_bonus_5x]}
    bank_chase: {step: 250ms, frames: [l_bank_extra_ball, l_bank_special]}
    pops_chase: {step: 100ms, frames: [l_top_pops, l_bottom_pop]}
    number_1_and_standup: {step: 100ms, frames: [l_number_1, l_centre_standup]}
