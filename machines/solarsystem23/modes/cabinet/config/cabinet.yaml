#config_version=6
config:
  - liftoff/config/modes/cabinet.yaml

mode_settings:
  kickers:
    saucer: {eject_after: 1s}
    turnaround: {eject_after: 600ms}
  drop_bank:
    deaf_at_ball_start: 1s
    knock_down_coils:
      {s_drop_red: c_drop_red, s_drop_blue: c_drop_blue, s_drop_yellow: c_drop_yellow, s_drop_black: c_drop_black}
    staging:
      after_reset: 125ms
      step: 100ms
      pulse: 67ms
      in_place_of: 25ms  # a coil that an owner has given another strength gets just that
  bonus: {limit: 120, wait: 250ms, hurry: 2ms}
  self_test: {restart_page: 12}
  skill_shot_ignores: [s_pop_top, s_a_rollover]
  tilt_counts_in_skill_shot: false
  start_heeded_while_tilted: false
  extra_balls_per_ball: 1
  ones_digit: rank
  eeprom:
    dim_level: {at: 113}
    extra_ball_rank: {at: 114}
    special_rank: {at: 115}
    sun_rank: {at: 116}
    quest_start: {at: 117}
    turnaround_save: {at: 118}
    save_progress: {at: 119}
  practice:  # each is a saved mission, which follows the skill shot
    - {name: "Mission to {row}", each: planets, variables: {destination: "{row}", saved_phase: fuelling}}
    - {name: Sun Mission, variables: {saved_phase: sun_window}}
