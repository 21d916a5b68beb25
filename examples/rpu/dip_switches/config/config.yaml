#config_version=6
# A setting on the MPU's DIP switches. With number 31 on, the target lights Special.
config:
  - ../../common.yaml

switches:
  s_liberal: {number: dip_31}

lights:
  l_special: {number: 12}

light_player:
  s_target_active{device.switches.s_liberal.state}: {l_special: on}
  ball_will_end: {l_special: off}
