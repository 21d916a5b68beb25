#config_version=6
# SS-11, SS-85: the saucer's five value lamps.

mode:
  code: machines.solarsystem23.modes.lamps_saucer.code.lamps_saucer.SaucerLamps
  start_events: ball_will_start
  priority: 100

mode_settings:
  chases:
    saucer_calling:
      step: 100ms
      frames:
        - l_saucer_2000, l_saucer_4000
        - l_saucer_4000, l_saucer_6000
        - l_saucer_6000, l_saucer_8000
        - l_saucer_8000, l_saucer_10000
        - l_saucer_10000, l_saucer_2000
