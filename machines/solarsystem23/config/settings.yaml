#config_version=6
# The self-test's setting pages. `sort:` is the page number.

settings:
  price_1: {sort: 13}
  price_2: {sort: 14}
  price_3: {sort: 15}
  free_play: {sort: 16}
  ball_save: {sort: 17}
  music_volume: {sort: 19}
  effects_volume: {sort: 20}
  voice_volume: {sort: 21}
  tournament: {sort: 22}
  tilt_warnings: {sort: 23}
  level_awards: {sort: 24}
  balls_per_game: {sort: 25}
  scroll_scores: {sort: 26}
  extra_ball_points: {sort: 27}
  special_points: {sort: 28}
  sound:
    label: Sound selection
    sort: 18
    key_type: int
    default: 3
    values:
      0: Silent
      1: Effects and voice
      2: Effects and voice
      3: Soundtrack 1
      4: Soundtrack 2
