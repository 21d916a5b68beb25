#config_version=6
# The modes, variables and facts are described in modes/README.md.

modes:
  - skill_shot
  - excursion
  - frequent_flier
  - landing
  - boarding
  - legs
  - turbulence
  - numbers
  - drop_bank
  - left_lane
  - centre_rollovers
  - bonus_steps
  - wind
  - gate
  - out_lane_special
  - bank_awards
  - multiplier
  - shaking
  - pops
  - slings
  - spinner
  - saucer
  - lanes
  - lamps
  - lamps_shots
  - lamps_numbers
  - lamps_centre
  - lamps_bonus
  - lamps_gate
  - lamps_backbox
  - lamps_attract

# Variables that are not listed here are numbers, and start at 0.
player_vars:
  phase: &text {initial_value: "", value_type: str}
  numbers: *text
  flights_landed: *text
  legs_made: *text
  excursion_shot: *text
  out_lane_special: *text
  air: {initial_value: calm, value_type: str}
  pops_favoured: {initial_value: top, value_type: str}
