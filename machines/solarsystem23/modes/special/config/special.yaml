#config_version=6
# SS-59 to SS-61: a rank (page 31) lights Special on an out lane, and the lower pops move it.

mode:
  code: machines.solarsystem23.modes.special.code.special.Special
  start_events: ball_will_start
  priority: 230
