#config_version=6
# SU-82, SU-84: builds the chases and sweeps that the rules' modes and the files in shows/ play by name.
# Lamps lie in layers: ordinary ones from 100, the shot to make from 200, and what takes the whole playfield at 300.

mode:
  code: liftoff.cabinet.lamps.Lamps
  game_mode: false
  stop_on_ball_end: false

mode_settings:
  chases:
    left_lane_chase: {step: 200ms, frames: [l_left_lane_1, l_left_lane_2, l_left_lane_3, l_left_lane_4, l_left_lane_5]}
    numbers_chase: {step: 100ms, frames: [l_number_1, l_number_2, l_number_3, l_number_4, l_number_5]}
    saucer_chase: {step: 100ms, frames: [l_bonus_1x, l_bonus_2x, l_bonus_3x, l_bonus_5x]}
    bank_chase: {step: 250ms, frames: [l_bank_extra_ball, l_bank_special]}
    pops_chase: {step: 100ms, frames: [l_top_pops, l_bottom_pop]}
    number_1_and_standup: {step: 100ms, frames: [l_number_1, l_centre_standup]}
