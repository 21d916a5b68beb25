#config_version=6
# SS-58, SS-60, SS-61: a rank (page 30) lights Extra Ball on a mid lane, and the slings move it.

mode:
  code: machines.solarsystem23.modes.extra_ball.code.extra_ball.ExtraBall
  start_events: ball_will_start
  priority: 240
