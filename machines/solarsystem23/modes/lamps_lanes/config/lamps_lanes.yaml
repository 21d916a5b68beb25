#config_version=6
# SS-85: the out lane value, Extra Ball and Special, each on its lit side.

mode:
  code: machines.solarsystem23.modes.lamps_lanes.code.lamps_lanes.LaneLamps
  start_events: ball_will_start
  priority: 100
