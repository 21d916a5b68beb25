#config_version=6
# SS-29 to SS-40: a quest qualifies at its goal and waits at the saucer. All that wait start together, on one timer,
# and each adds 1 to the multiplier. Goals and points are in the pirate, refueling, passengers and cargo modes.

mode:
  code: machines.solarsystem23.modes.side_quests.code.side_quests.SideQuests
  start_events: ball_will_start
  priority: 260

mode_settings:
  window: 60s  # and as much again for each further goal reached while it is open
  reminder_with: 30s  # left in the window
  top_pops_to_start: 3  # where page 33 allows it
  run_for: [30s, 40s, 50s, 60s]  # one, two, three or four quests
