#config_version=6
# modes/README.md says what each variable means.
# Every other variable is a number that starts at 0.
player_vars:
  phase: {initial_value: ball_over, value_type: str}
  saved_phase: &empty {initial_value: "", value_type: str}
  resumes_as: *empty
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
