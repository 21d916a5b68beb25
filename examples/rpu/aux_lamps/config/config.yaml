#config_version=6
# An auxiliary lamp board. The target lights its first and last lamps.
config:
  - ../../common.yaml

rpu:
  aux_lamps: true

lights:
  l_first_aux: {number: 60}
  l_last_aux: {number: 87}

light_player:
  s_target_active: {l_first_aux: on, l_last_aux: on}
  ball_will_end: {l_first_aux: off, l_last_aux: off}
