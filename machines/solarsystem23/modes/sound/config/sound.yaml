#config_version=6
# SS-96 to SS-103: the music, and the sounds of the cabinet's own facts. Each rule's are in its mode.
# docs/sound.md explains the keys.
config:
  - liftoff/config/modes/sound.yaml

mode_settings:
  selections:  # page 18
    0: {hear: []}
    1: {hear: [effects, voice]}
    2: {hear: [effects, voice]}
    3: {hear: [effects, voice, music]}
    4: {hear: [effects, voice, music], soundtrack: 2}
  most_waiting: 9

  music:
    normal: {songs: [700-724, 800-824]}
    side_quest: {songs: [725-749, 825-849]}
    mission: {songs: [750-774, 850-874]}
    sun: {songs: [775-789, 875-889]}
    rally: {loops: [790-793, 890-893]}
    rocket: {loops: 110}
  lead_in: {sounds: 125-129, lasting: [2s, 3s, 4s]}
  songs_remembered: 20

  cues:
    # The cabinet
    sound_powered_up: {effect: 24}
    coin_inserted: {effect: 10-12}
    game_start: {stop: all}
    game_abandoned: {stop: all}
    player_joined: {voice: 542-545, pick: number - 1}
    ball_began:
      - {voice: 550, when: extra}
      - {voice: 546-549, pick: number - 1, when: game.num_players > 1 and not extra and ball + number > 2}
    ball_saved: {voice: 550}
    extra_ball_won: {effect: 23, when: not as_points}
    big_award_counted:
      effect: 34
      when: after // 1000 > before // 1000 and source != "sun_start" and source != "sun_jackpot"
    tilt_warning: {effect: 28}
    tilt:
      - {stop: all, effect: 61}
      - {effect: 28}
    ball_drained:
      - {stop: all}
      - {effect: 19, when: not last_ball}
    bonus_unit_paid: {effect: 1}
    game_over: {effect: 20}
    match_stepped: {effect: 30}
    rally_chosen: {music: rally, pick: level}

    # The self-test
    self_test_stepped:
      - {stop: all}
      - {voice: 134-138, pick: number - 1, when: is_test}
      - {voice: 139-149, pick: number - 1, when: not is_test and number < 12}
      - {voice: 170-172, pick: number - 13, when: not is_test and number >= 13 and number < 16}
      - {voice: 150-169, pick: number - 16, when: not is_test and number >= 16 and number < 36}
      - {voice: 173, when: page == "skill_shot_light"}
    self_test_value_changed:
      - {stop: all, voice: 190-194, pick: value, when: page == "sound"}
      - {stop: all, music: rally, pick: 0, lasting: 5s, when: page == "music_volume"}
      - {stop: all, effect: 13, when: page == "effects_volume"}
      - {stop: all, voice: 504, when: page == "voice_volume"}
    self_test_left: {stop: all}
