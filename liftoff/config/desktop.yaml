#config_version=6
# What every table has on the desktop. Its own geometry is in its config/playfield.yaml.
hardware:
  platform: desktop

desktop:
  flipper_relay: flipper_relay
  tilt: s_tilt
  start: s_start
  buttons:
    enter: s_start
    "1": s_start
    "5": s_coin_1
    "6": s_coin_2
    "7": s_self_test
    "8": s_coin_3
    "9": s_slam
    "0": s_tilt
  first_boot_settings:
    free_play: 1

custom_code:
  - liftoff.desktop.attendant.Attendant

mc_custom_code:
  - liftoff.desktop.panel.PlayfieldPanel
