#config_version=6
# The modes, variables and facts are described in modes/README.md.

modes:
  # For the whole of each ball
  - flights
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
  - pops
  - slings
  - spinner
  - saucer
  - lanes
  # One at a time, in the order of play
  - skill_shot
  - lobby
  - boarding
  - legs
  - landing
  - landed
  - frequent_flier
  - announcement
  - excursion
  - closing
  # The weather
  - turbulence
  - shaking
  # Lamps that belong to no one rule
  - lamps_shows
  - lamps_centre
  - lamps_bonus
  - lamps_backbox
  - lamps_attract

# Variables that are not listed here are numbers, and start at 0.
player_vars:
  phase: &text {initial_value: "", value_type: str}
  leg: *text
  numbers: *text
  flights_landed: *text
  legs_made: *text
  excursion_shot: *text
  out_lane_special: *text
  air: {initial_value: calm, value_type: str}
  pops_favoured: {initial_value: top, value_type: str}
  special_side: {initial_value: right, value_type: str}
