#config_version=6
# modes/README.md says what each mode does and what each variable means.

modes:
  - saved_progress
  - skill_shot
  - cargo
  - pirate
  - refueling
  - passengers
  - letters
  - out_lanes
  - mid_lanes
  - drop_targets
  - sun_mission
  - planets
  - planet_select
  - fuelling
  - saucer
  - spinner
  - flight
  - side_quests
  - rank
  - extra_ball
  - special
  - multiplier
  - bonus_builder
  - turnaround
  - pops
  - slings
  - lamps
  - lamps_lanes
  - lamps_bonus
  - lamps_letters
  - lamps_saucer
  - lamps_planets
  - lamps_shows
  - lamps_gi
  - lamps_attract

# Every other variable is a number that starts at 0.
player_vars:
  phase: &empty {initial_value: "", value_type: str}
  saved_phase: *empty
  planet_pointer: *empty
  destination: *empty
  planets_visited: *empty
  legs: *empty
  feature_shot: *empty
  end_shot: *empty
  out_lane_lit: *empty
  extra_ball_lit: *empty
  special_lit: *empty
  lane_letters: &no_letters {initial_value: "------", value_type: str}
  turnaround_letters: *no_letters
  cargo_state: &idle {initial_value: idle, value_type: str}
  pirate_state: *idle
  refueling_state: *idle
  passengers_state: *idle
