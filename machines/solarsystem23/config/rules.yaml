#config_version=6
# modes/README.md says what each mode does and what each variable means.

modes:
  # For the whole of each ball
  - saved_progress
  - turnaround
  - pirate_goal
  - refueling_goal
  - passengers_goal
  - cargo_goal
  - letters
  - out_lanes
  - mid_lanes
  - drop_targets
  - planets
  - saucer
  - spinner
  - side_quests
  - rank
  - extra_ball
  - special
  - multiplier
  - bonus_builder
  - pops
  - slings
  # The skill shots
  - skill_shot
  - skill_shot_saucer
  - skill_shot_turnaround
  # Normal play and the side quests
  - normal
  - quest_window
  - quest_clock
  - pirate
  - refueling
  - passengers
  - cargo
  # A mission
  - planet_select
  - fuelling
  - ready
  - flight
  - launch
  - leg_1
  - leg_2
  - leg_3
  - landing
  # The Sun
  - sun_window
  - sun_countdown
  - sun_mission
  - sun_landing
  # Lamps that belong to no one rule
  - lamps_bonus
  - lamps_shows
  - lamps_gi
  - lamps_attract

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
