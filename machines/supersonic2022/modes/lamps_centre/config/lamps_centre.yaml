#config_version=6
# SU-82: the ring of flights, which the wind turns, or one lamp circling.

mode:
  code: lamps_centre.CentreLamps
  start_events: ball_will_start
  priority: 100
