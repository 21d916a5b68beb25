#config_version=6
# SS-57, SS-62, SS-63: each mission flown raises the rank, up to 9. Self-test pages 30 to 32 say what each rank earns.

mode:
  code: machines.solarsystem23.modes.rank.code.rank.Rank
  start_events: ball_will_start
  priority: 250
