#config_version=6
# The settings that every table has. A table gives each its page number, as `sort:` in its own settings.yaml.

settings:
  price_1:
    label: Price of chute 1
    key_type: int
    default: 4
    values: &prices
      0: 1 coin for 5 credits
      1: 1 coin for 4 credits
      2: 1 coin for 3 credits
      3: 1 coin for 2 credits
      4: 1 coin for 1 credit
      5: 2 coins for 3 credits
      6: 2 coins for 1 credit
      7: 3 coins for 1 credit
      8: 4 coins for 1 credit
  price_2:
    label: Price of chute 2
    key_type: int
    default: 4
    values: *prices
  price_3:
    label: Price of chute 3
    key_type: int
    default: 4
    values: *prices
  free_play:
    label: Free play
    key_type: int
    default: 0
    values: &off_on {0: "Off", 1: "On"}
  ball_save:
    label: Ball save
    key_type: int
    default: 15
    values: {0: "Off", 5: 5 seconds, 10: 10 seconds, 15: 15 seconds, 20: 20 seconds}
  music_volume:
    label: Music volume
    key_type: int
    default: 10
    values: &volumes
      1: -18 dB
      2: -16 dB
      3: -14 dB
      4: -12 dB
      5: -10 dB
      6: -8 dB
      7: -6 dB
      8: -4 dB
      9: -2 dB
      10: Full
  effects_volume:
    label: Effects volume
    key_type: int
    default: 10
    values: *volumes
  voice_volume:
    label: Voice volume
    key_type: int
    default: 10
    values: *volumes
  tournament:
    label: Tournament scoring
    key_type: int
    default: 0
    values: *off_on
  tilt_warnings:
    label: Tilt warnings
    key_type: int
    default: 2
    values: {0: No warning, 1: 1 warning, 2: 2 warnings}
  level_awards:
    label: Replay level awards
    key_type: int
    default: 0
    values:
      0: Every level gives an extra ball
      1: Credit at level 1; otherwise an extra ball
      2: Credit at level 2; otherwise an extra ball
      3: Credit at levels 1 and 2; otherwise an extra ball
      4: Credit at level 3; otherwise an extra ball
      5: Credit at levels 1 and 3; otherwise an extra ball
      6: Credit at levels 2 and 3; otherwise an extra ball
      7: Every level gives a credit
  balls_per_game:
    label: Balls per game
    key_type: int
    default: 3
    values: {3: 3 balls, 5: 5 balls}
  scroll_scores:
    label: Scroll long scores
    key_type: int
    default: 1
    values: *off_on
  extra_ball_points:
    label: Tournament extra ball
    key_type: int
    default: 20000
    values: &points
      0: 0 points
      5000: 5,000 points
      10000: 10,000 points
      15000: 15,000 points
      20000: 20,000 points
      25000: 25,000 points
      30000: 30,000 points
      35000: 35,000 points
      40000: 40,000 points
      45000: 45,000 points
      50000: 50,000 points
      55000: 55,000 points
      60000: 60,000 points
      65000: 65,000 points
      70000: 70,000 points
      75000: 75,000 points
      80000: 80,000 points
      85000: 85,000 points
      90000: 90,000 points
      95000: 95,000 points
      100000: 100,000 points
  special_points:
    label: Tournament special
    key_type: int
    default: 40000
    values: *points
