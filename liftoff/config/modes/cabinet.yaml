#config_version=6
mode:
  code: liftoff.cabinet.cabinet.Cabinet
  start_events: reset_complete
  priority: 5
  game_mode: false
  stop_on_ball_end: false

mode_settings:
  # Where the standalone Arduino games keep each page's value. A table adds its own.
  eeprom:
    high_score: {at: 1, size: 4}
    credits: {at: 5}
    replay_level_1: {at: 10, size: 4}
    replay_level_2: {at: 14, size: 4}
    replay_level_3: {at: 18, size: 4}
    audit_plays: {at: 26, size: 4}
    audit_replays: {at: 30, size: 4}
    audit_high_scores: {at: 34, size: 4}
    audit_coins_2: {at: 38, size: 4}
    audit_coins_1: {at: 42, size: 4}
    audit_coins_3: {at: 46, size: 4}
    price_1: {at: 50}
    price_2: {at: 51}
    price_3: {at: 52}
    ball_save: {at: 100}
    free_play: {at: 101}
    sound: {at: 102}
    tilt_warnings: {at: 104}
    level_awards: {at: 105, unset: 99}
    balls_per_game: {at: 106, unset: 99}
    tournament: {at: 107}
    music_volume: {at: 108}
    effects_volume: {at: 109}
    scroll_scores: {at: 110}
    voice_volume: {at: 111}
    extra_ball_points: {at: 140, size: 4}
    special_points: {at: 144, size: 4}
