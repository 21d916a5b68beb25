#config_version=6
# SS-27, SS-52, SS-53: the saucer pays its lit value and climbs a step. Left alone, it slips back.

mode:
  code: machines.solarsystem23.modes.saucer.code.saucer.Saucer
  start_events: ball_will_start
  priority: 290

mode_settings:
  values: [2000, 4000, 6000, 8000, 10000]
  first_step_down: [13s, 11s, 9s, 7s]  # after a hit that lights the second, third, fourth or fifth value
  further_steps_down: 10s
