#config_version=6
# Plays on the desktop.
config:
  - table.yaml
  - liftoff/config/desktop.yaml
  - liftoff/config/window_desktop.yaml

# modes/README.md says what each does.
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
