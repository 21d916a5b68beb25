#config_version=6
# SS-96 to SS-103: which numbered sound each fact plays. docs/sound.md explains the keys.
config:
  - ../../../../../liftoff/config/modes/sound.yaml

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

    # Skill Shot and the playfield
    rally_chosen: {music: rally, pick: level}
    plunge_reminder: {voice: 500-503}
    skill_shot_made: {effect: 8, voice: 504-507, when: not starts_quests}
    normal_play_began:
      - {music: normal, when: not quests_running}
      - {music: side_quest, when: quests_running}
    hit_sling: {effect: 34}
    hit_centre_rollover: {effect: 35}
    hit_pop: {effect: 7, when: phase != "leg_1"}
    hit_lower_pop: {effect: 76, when: phase == "leg_1"}
    hit_top_pop: {effect: 77, when: phase == "leg_1"}
    letter_collected: {effect: 39}
    letter_repeated: {effect: 40}
    mid_lane_passed: {effect: 3, when: not spotted}
    drop_target_fell:
      - {effect: 67, when: in_order}
      - {effect: 14, when: not in_order and phase != "sun_mission" and not (completes and phase == "normal")}
    cargo_bank_counted: {effect: 72-75, pick: banks - 1}
    spun: {effect: 200-249, pick: streak}
    spinner_streak_paid: {effect: 250}
    turnaround_bounced: {effect: 41}

    # Side quests
    quest_qualified: {voice: {cargo: 520, pirate: 521, refueling: 522, passengers: 523}, pick: quest}
    quest_window_reminder: {voice: 508}
    quests_started:
      - {effect: 62, music: side_quest}
      - {voice: 525-539, pick: cargo + 2 * passengers + 4 * pirate + 8 * refueling - 1}
    passenger_boarded: {effect: 63}
    pirate_hit: {effect: 65}
    quests_ended: {effect: 70, music: normal}
    multiplier_changed: {voice: 563-568, pick: multiplier - 1}

    # Planet missions
    letter_spent: {effect: 13}
    destination_set: {voice: 510-517, pick: number - 1}
    fuelling_began:
      - {voice: 524, when: fuel}
      - {voice: 540, when: not fuel}
    fuel_collected: {effect: 37}
    ready_began: {voice: 509, music: rocket}
    mission_launched: {effect: 38, music: mission}
    leg_began:
      - {voice: {1: 541, 2: 551}, pick: leg}
      - voice: {drop: 552, lower_pop: 553, standup: 554, top_lane: 555, top_pop: 556, sling: 557, spinner: 558}
        pick: feature_shot
        when: leg == 3
    mission_bonus_grew: {effect: 42}
    end_shot_reminder: {voice: {turnaround: 560, top_pop: 561, standup: 562}, pick: end_shot}
    planet_reached:
      - {music: rocket}
      - {voice: 519, when: timed_out}
      - {voice: 505, when: not timed_out}
    landed: {effect: 71, when: not sun_follows}

    # The Sun
    sun_window_opened: {voice: 569, music: rally, pick: 3}
    sun_window_reminder: {voice: 569}
    sun_window_missed: {voice: 570}
    sun_countdown_began: {stop: all, effect: 80}
    sun_mission_began: {stop: all, effect: 38, music: sun, silent_lead_in: true}
    sun_mission_reminder: {voice: 571}
    sun_jackpot_grew: {effect: 42}
    sun_jackpot_won: {voice: {turnaround: 572, saucer: 573}, pick: shot}
    sun_mission_ended: {music: rocket}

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
