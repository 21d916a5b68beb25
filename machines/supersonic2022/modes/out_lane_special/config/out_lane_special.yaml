#config_version=6
# SU-60: one outlane is lit for a special, once a game. The left pop moves it across.

mode:
  code: machines.supersonic2022.modes.out_lane_special.code.out_lane_special.OutLaneSpecial
  start_events: ball_will_start
  priority: 250

mode_settings:
  sets_to_light: 3
