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
    about: Which sounds play.
    sort: 17
    key_type: int
    default: 2
    values:
      0: Silent
      1: Music only
      2: Everything
  restart_hold:
    label: Hold start to restart
    about: After ball 1, holding Start this long abandons the game and begins another.
    sort: 21
    key_type: int
    default: 1
    values:
      0: At once
      1: 1 second
      2: 2 seconds
      3: 3 seconds
      99: Never
  return_gate:
    label: Return gate
    about: Whether the gate that returns the ball to the shooter lane can be opened.
    sort: 29
    key_type: int
    default: 2
    values:
      0: Always closed
      1: Opens for 30 seconds
      2: Can be locked open
  flight_instructions:
    label: Spoken flight instructions
    about: When the voice explains what a flight needs.
    sort: 30
    key_type: int
    default: 1
    values:
      0: Never
      1: Until the first landing
      2: On every flight
  flight_difficulty:
    label: Flight difficulty
    about: How many hits each leg of a flight needs, whether their order matters, and how long a leg may take.
    sort: 31
    key_type: int
    default: 3
    values:
      0: One hit, any order, no time limit
      1: Progressive, any order, no time limit
      2: One hit, in order, no time limit
      3: Progressive, in order, no time limit
      4: One hit, any order, 60 seconds a leg
      5: Progressive, any order, 60 seconds a leg
      6: One hit, in order, 60 seconds a leg
      7: Progressive, in order, 60 seconds a leg
      8: One hit, any order, 30 seconds a leg
      9: Progressive, any order, 30 seconds a leg
      10: One hit, in order, 30 seconds a leg
      11: Progressive, in order, 30 seconds a leg
      12: One hit, any order, 15 seconds a leg
      13: Progressive, any order, 15 seconds a leg
      14: One hit, in order, 15 seconds a leg
      15: Progressive, in order, 15 seconds a leg
  turbulence_coils:
    label: Turbulence shakes
    about: Which coils rattle during turbulence.
    sort: 32
    key_type: int
    default: 2
    values:
      0: Nothing
      1: The knocker
      2: Knocker, pops, slings and drop bank
