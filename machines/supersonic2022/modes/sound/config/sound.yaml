#config_version=6
# SU-89 to SU-93: which numbered sound each fact plays. docs/sound.md explains the keys.
config:
  - ../../../../../liftoff/config/modes/sound.yaml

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

    # The skill shot and the playfield
    skill_shot_began: {music: lobby}
    lobby_began: {music: lobby}
    player_awaited: {voice: 409-412, pick: number - 1}
    number_collected:
      - {effect: 14, restart: true, when: new and not completes_set and not boarding_bonus}
      - {effect: 9, when: not new and not boarding_bonus}
    set_completed: {effect: 8}
    drop_target_fell: {effect: 11, when: not boosted}
    bank_completed: {effect: 12}
    left_lane_scored:
      - {effect: 16, when: sets}
      - {effect: 35, when: not sets}
    centre_rollover_scored:
      - {effect: 18, when: air == "calm" and sets}
      - {effect: 35, when: air == "calm" and not sets}
      - {effect: 21, when: air == "windy"}
    favoured_pop_hit: {effect: 11}
    plain_pop_hit: {effect: 40}
    plain_saucer_hit: {effect: 17}
    hit_spinner: {effect: 20}
    hit_sling: {effect: 34}
    hit_in_lane: {effect: 13, restart: true}
    hit_bank_rubber: {effect: 16, when: not claimed}
    out_lane_taken:
      - {effect: 3, when: returned}
      - {effect: 4, when: not returned}
    multiplier_raised: {voice: 423-426, pick: multiplier - 2, priority: 1}
    gate_locked: {voice: {ball: 462, game: 463}, pick: lasting, priority: 8}

    # Flights
    flight_boarding:
      - {music: flight}
      - {voice: 400-404, pick: flight - 1, priority: 9}
    boarding_bonus_paid: {effect: 7}
    flight_resumed: {music: flight, when: leg != "landing"}
    leg_began:
      - voice: {1: 428-429, 2: 430-431, 3: 432-433, 4: 434-435, 5: 436-437, 6: 438-439, 7: 440-441, 8: 442-443}
        pick: machine.captain
        priority: 5
        when: leg == "approach"
      - {music: landing, voice: 416, priority: 5, when: leg == "landing"}
    leg_instruction:
      - {voice: {takeoff: 464, cruising: 465}, pick: leg, priority: 9}
      - {voice: {approach: 466, landing: 467}, pick: leg, priority: 5}
    leg_hit:
      - {effect: 7, when: in_window and leg != "cruising"}
      - {effect: 13, restart: true, when: leg == "takeoff" and not in_window}
      - {effect: 15, when: leg == "takeoff" and made}
    leg_window_closed: {voice: 415, priority: 5, when: leg == "cruising"}
    flight_cancelled: {voice: 470, priority: 9}
    flight_landed: {effect: 37, voice: 418, priority: 6}
    frequent_flier_began: {voice: 468, priority: 9}
    frequent_flier_missed: {voice: 469, priority: 9}
    frequent_flier_collected: {effect: 8, voice: 419, priority: 9}

    # Excursions and turbulence
    excursion_announced:
      - {music: excursion}
      - {voice: 452-457, pick: trip - 1, priority: 6}
    excursion_phase_began: {voice: 471-475, pick: number - 1, priority: 6}
    excursion_closing: {voice: 458, priority: 6}
    frenzy_hit:
      - {effect: 39, when: tag != "spinner"}
      - {voice: 419, priority: 4, when: tag == "saucer"}
    turbulence_began:
      - {effect: 13, restart: true}
      - {effect: 22, loop: true}
      - {voice: 444-451, pick: machine.captain - 1, priority: 7}
    turbulence_ended: {stop: 22, voice: 459, priority: 7}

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
