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
    about: Which sounds play, and which set of music.
    sort: 18
    key_type: int
    default: 3
    values:
      0: Silent
      1: Effects and voice
      2: Effects and voice
      3: Soundtrack 1
      4: Soundtrack 2
  dim_level:
    label: Dim level
    about: How bright a dimmed lamp is.
    sort: 29
    key_type: int
    default: 2
    values: {2: Half brightness, 3: A third of full brightness}
  extra_ball_rank:
    label: Rank for Extra Ball
    about: The rank that lights the Extra Ball.
    sort: 30
    key_type: int
    default: 3
    values: &ranks
      {1: Rank 1, 2: Rank 2, 3: Rank 3, 4: Rank 4, 5: Rank 5, 6: Rank 6, 7: Rank 7, 8: Rank 8, 9: Rank 9, 10: Never}
  special_rank:
    label: Rank for Special
    about: The rank that lights the Special.
    sort: 31
    key_type: int
    default: 5
    values: *ranks
  sun_rank:
    label: Rank for the Sun Mission
    about: The rank that opens the way to the Sun Mission.
    sort: 32
    key_type: int
    default: 7
    values: *ranks
  quest_start:
    label: Side quest start
    about: Which shots start the side quests that a player has qualified.
    sort: 33
    key_type: int
    default: 0
    values:
      0: Saucer only
      1: Saucer or third top pop
      2: Saucer or A rollover
      3: Saucer, third top pop or A rollover
  turnaround_save:
    label: Turnaround ball save
    about: A ball that drains this soon after a Turnaround kick is served again.
    sort: 34
    key_type: int
    default: 5
    values:
      0: "Off"
      1: 1 second
      2: 2 seconds
      3: 3 seconds
      4: 4 seconds
      5: 5 seconds
      6: 6 seconds
      7: 7 seconds
      8: 8 seconds
      9: 9 seconds
      10: 10 seconds
  save_progress:
    label: Save progress
    about: Keeps a mission's progress from one ball to the next.
    sort: 35
    key_type: int
    default: 1
    values: {0: "Off", 1: "On"}
  skill_shot_light:
    label: Light in the skill shot
    about: Whether the general illumination goes off during the skill shot.
    sort: 36
    key_type: int
    default: 0
    values: {0: The playfield goes dark, 1: General illumination stays on}
