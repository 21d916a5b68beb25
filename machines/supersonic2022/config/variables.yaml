#config_version=6
# modes/README.md says what each variable means.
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
