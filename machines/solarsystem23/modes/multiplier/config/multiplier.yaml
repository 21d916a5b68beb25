#config_version=6
# SS-38, SS-50: the playfield multiplier is 1, plus the running quests, plus the boost from the pops in Leg 1.

mode:
  code: machines.solarsystem23.modes.multiplier.code.multiplier.Multiplier
  start_events: ball_will_start
  priority: 220

mode_settings:
  limit: 6
