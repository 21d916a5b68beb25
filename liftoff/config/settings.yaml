#config_version=6
# The settings that every table has. A table gives each its page number, as `sort:` in its own settings.yaml.

settings:
  price_1:
    label: Price of chute 1
    about: What coins in this chute buy.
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
    about: What coins in this chute buy.
    key_type: int
    default: 4
    values: *prices
  price_3:
    label: Price of chute 3
    about: What coins in this chute buy.
    key_type: int
    default: 4
    values: *prices
  free_play:
    label: Free play
    about: Start begins a game with no credit.
    key_type: int
    default: 0
    values: &off_on {0: "Off", 1: "On"}
  ball_save:
    label: Ball save
    about: A ball that drains this early is served again.
    key_type: int
    default: 15
    values: {0: "Off", 5: 5 seconds, 10: 10 seconds, 15: 15 seconds, 20: 20 seconds}
  music_volume:
    label: Music volume
    about: How loud the music is.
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
    about: How loud the sound effects are.
    key_type: int
    default: 10
    values: *volumes
  voice_volume:
    label: Voice volume
    about: How loud the spoken prompts are.
    key_type: int
    default: 10
    values: *volumes
  tournament:
    label: Tournament scoring
    about: Gives points in place of extra balls and specials. There are no replay levels, and Start never restarts a game.
    key_type: int
    default: 0
    values: *off_on
  tilt_warnings:
    label: Tilt warnings
    about: How often a player is warned before the ball is lost to a tilt.
    key_type: int
    default: 2
    values: {0: No warning, 1: 1 warning, 2: 2 warnings}
  level_awards:
    label: Replay level awards
    about: What each of the three replay levels gives.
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
    about: How many balls each player has.
    key_type: int
    default: 3
    values: {3: 3 balls, 5: 5 balls}
  scroll_scores:
    label: Scroll long scores
    about: A score that is too long for its display scrolls across it, so that every digit can be read.
    key_type: int
    default: 1
    values: *off_on
  extra_ball_points:
    label: Tournament extra ball
    about: What an extra ball pays under tournament scoring.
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
    about: What a special pays under tournament scoring.
    key_type: int
    default: 40000
    values: *points
