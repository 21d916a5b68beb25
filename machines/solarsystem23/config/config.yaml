#config_version=6
# Plays on the desktop.
config:
  - table.yaml
  - liftoff/config/desktop.yaml
  - liftoff/config/window_desktop.yaml

# modes/README.md says what each does.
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
