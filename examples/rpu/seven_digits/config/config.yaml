#config_version=6
# Seven-digit score displays. The target is worth 1,234,560.
config:
  - ../../common.yaml

rpu:
  digits: 7

segment_displays:
  player_1: {number: 0, size: 7, update_method: stack}
  credit_ball: {number: 4, size: 6, update_method: stack}

modes:
  - scoring
