#config_version=6
# The self-test's setting pages. `sort:` is the page number.

settings:
  price_1: {sort: 12}
  price_2: {sort: 13}
  price_3: {sort: 14}
  free_play: {sort: 15}
  ball_save: {sort: 16}
  music_volume: {sort: 18}
  effects_volume: {sort: 19}
  voice_volume: {sort: 20}
  tournament: {sort: 22}
  tilt_warnings: {sort: 23}
  level_awards: {sort: 24}
  balls_per_game: {sort: 25}
  scroll_scores: {sort: 26}
  extra_ball_points: {sort: 27}
  special_points: {sort: 28}
  sound:
    label: Sound
    sort: 17
    key_type: int
    default: 2
    values:
      0: Silent
      1: Music only
      2: Everything
  restart_hold:
    label: Hold start to restart
    sort: 21
    key_type: int
    default: 1
    values:
      0: At once
      1: 1 second
      2: 2 seconds
      3: 3 seconds
      99: Never
