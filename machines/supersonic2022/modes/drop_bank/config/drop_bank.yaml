#config_version=6
# SU-5, SU-19, SU-20: the five drop targets and the rubber behind them.

mode:
  code: machines.supersonic2022.modes.drop_bank.code.drop_bank.DropBank
  start_events: ball_will_start
  priority: 310

variable_player:
  hit_drop{not claimed}:
    score: 500 * multiplier
  hit_bank_rubber{not claimed}:
    score: 100 * multiplier

mode_settings:
  per_bank: 5000  # completing the bank pays this for every completion on this ball, times the multiplier
  resets_after: 500ms
