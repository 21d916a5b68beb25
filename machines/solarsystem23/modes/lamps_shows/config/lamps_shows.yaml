#config_version=6
# SS-85, SS-86: builds the chases and sweeps that the rules' modes and the files in shows/ play by name.
# Lamps lie in layers: ordinary ones from 100, darkness at 300, what shines through it above that, and sweeps from 500.

mode:
  code: shows.Shows
  game_mode: false
  stop_on_ball_end: false

mode_settings:
  chases:
    turnaround_and_back:
      step: 60ms
      frames: [l_turnaround_g, l_turnaround_a1, l_turnaround_l, l_turnaround_a2, l_turnaround_x, l_turnaround_y,
               l_turnaround_x, l_turnaround_a2, l_turnaround_l, l_turnaround_a1, l_turnaround_g]
    turnaround_y_to_g:
      step: 200ms
      frames: [l_turnaround_y, l_turnaround_x, l_turnaround_a2, l_turnaround_l, l_turnaround_a1, l_turnaround_g]
    planets_outward:
      step: 125ms
      frames: [l_mercury, l_venus, l_mars, l_jupiter, l_saturn, l_uranus, l_neptune, l_pluto]
    planets_inward:
      step: 125ms
      frames: [l_pluto, l_neptune, l_uranus, l_saturn, l_jupiter, l_mars, l_venus, l_mercury]
    saucer_calling:
      step: 100ms
      frames:
        - l_saucer_2000, l_saucer_4000
        - l_saucer_4000, l_saucer_6000
        - l_saucer_6000, l_saucer_8000
        - l_saucer_8000, l_saucer_10000
        - l_saucer_10000, l_saucer_2000
  sweeps:
    rings_from_bank: {shape: rings, centre: [s_drop_blue, s_drop_yellow]}
    rings_from_top_pop: {shape: rings, centre: s_pop_top}
    rings_from_bonus: {shape: rings, centre: l_bonus_10}
    beam: {shape: beam, centre: l_bonus_10}
    rising_band: {shape: band}
    falling_band: {shape: band, reverse: true, duration: 2s}
    rings_on_bank: {shape: rings, centre: [s_drop_blue, s_drop_yellow], reverse: true}
    rings_on_lower_pops: {shape: rings, centre: [s_pop_left, s_pop_right], reverse: true}
    rings_on_top_pop: {shape: rings, centre: s_pop_top, reverse: true}
    rings_on_standups: {shape: rings, centre: s_standup_yellow, reverse: true}
