#config_version=6
# SU-59: the drop bank's extra ball and special, each once a game. Each lights one completion before it is won.

mode:
  code: machines.supersonic2022.modes.bank_awards.code.bank_awards.BankAwards
  start_events: ball_will_start
  priority: 240

mode_settings:
  extra_ball_at: 3  # completions on one ball
  special_at: 4
