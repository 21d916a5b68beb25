#config_version=6
config:
  - liftoff/config/modes/cabinet.yaml

mode_settings:
  kickers:
    saucer: {eject_after: 100ms}
  drop_bank: {deaf_at_ball_start: 400ms}
  bonus: {limit: 59, wait: 200ms, hurry: 3ms}
  self_test: {pages_on_credit_digits_from: 15}
  # These leave the skill shot running. Add s_in_lanes if a plunged ball touches the rubber that shares its switch.
  skill_shot_ignores: [s_top_rollover]
  repeat_guards: {number: 100ms, saucer: 500ms}
  eeprom:
    restart_hold: {at: 119}
    return_gate: {at: 120}
    flight_instructions: {at: 121}
    flight_difficulty: {at: 122}
    turbulence_coils: {at: 123}
  practice:  # each is a flight under way, which resumes after the skill shot
    - {name: Flight 1, variables: {flight: 1, flights_landed: ""}}
    - {name: Flight 2, variables: {flight: 2, flights_landed: "1"}}
    - {name: Flight 3, variables: {flight: 3, flights_landed: "12"}}
    - {name: Flight 4, variables: {flight: 4, flights_landed: "123"}}
    - {name: Flight 5, variables: {flight: 5, flights_landed: "1234"}}
