#config_version=6
# The self-test's setting pages. `sort:` is the page number; 1 to 11 are the same on every table.

settings:
  price_1: {sort: 12}
  price_2: {sort: 13}
  price_3: {sort: 14}
  free_play: {sort: 15}
  ball_save: {sort: 16}
  balls_per_game: {sort: 17}
  tilt_warnings: {sort: 18}
  level_awards: {sort: 19}
  scroll_scores: {sort: 20}
  tournament: {sort: 21}
  extra_ball_points: {sort: 22}
  special_points: {sort: 23}
  music_volume: {sort: 24}
  effects_volume: {sort: 25}
  voice_volume: {sort: 26}
