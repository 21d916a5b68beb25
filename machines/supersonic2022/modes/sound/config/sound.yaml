#config_version=6
# SU-89 to SU-93: the music, and the sounds of the cabinet's own facts. Each rule's are in its mode.
# docs/sound.md explains the keys.
config:
  - liftoff/config/modes/sound.yaml

mode_settings:
  selections:  # page 17
    0: {hear: []}
    1: {hear: [music]}
    2: {hear: [effects, voice, music]}
  most_waiting: 4

  music:
    flight: {loops: 700-749}
    landing: {loops: 750-759}
    excursion: {loops: 760-774}
    lobby: {loops: 775-799}

  cues:
    # The cabinet
    sound_powered_up: {effect: 318}
    coin_inserted: {effect: 100-102}
    credit_bought: {effect: 61}
    game_start: {stop: all}
    game_abandoned: {stop: all}
    player_joined: {voice: {2: 406, 3: 407, 4: 408}, pick: number, priority: 10}
    ball_began:
      - {stop: all}
      - {voice: 413, priority: 8, when: extra}
    ball_saved: {voice: 413, priority: 8}
    extra_ball_won: {voice: 417, priority: 8, when: not as_points}
    big_award_counted:
      - {effect: 34, when: points <= 10000 and after // 2500 > before // 2500}
      - {effect: 34, when: points > 10000 and points <= 25000 and after // 5000 > before // 5000}
      - {effect: 34, when: points > 25000 and points <= 50000 and after // 7500 > before // 7500}
      - {effect: 34, when: points > 50000 and after // 10000 > before // 10000}
    tilt_warning: {effect: 2}
    tilt: {stop: all, effect: 1}
    ball_drained:
      - {stop: all}
      - {effect: 319, when: not last_ball}
    bonus_unit_paid: {effect: 16}
    bonus_counted: {effect: 319, when: not tilted}
    game_over: {effect: 60}
    match_stepped: {effect: 10}

    # The self-test
    self_test_stepped:
      - {stop: all}
      - {voice: [136, 137, 135, 134, 133], pick: number - 1, when: is_test}
      - {voice: [140-142, 139, 143-158, 209, 159-165, 220-223], pick: number - 1, when: not is_test}
    self_test_value_changed:
      - {stop: all, voice: 180-188, pick: value, when: page == "price_1" or page == "price_2" or page == "price_3"}
      - {stop: all, voice: 190-192, pick: value, when: page == "sound"}
      - {stop: all, voice: {99: 210, 0: 211, 1: 212, 2: 213, 3: 214}, pick: value, when: page == "restart_hold"}
      - {stop: all, music: flight, pick: 0, lasting: 5s, when: page == "music_volume"}
      - {stop: all, effect: 11, when: page == "effects_volume"}
      - {stop: all, voice: 413, when: page == "voice_volume"}
    self_test_left: {stop: all}
