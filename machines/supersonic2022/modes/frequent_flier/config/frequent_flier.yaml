#config_version=6
# SU-36 to SU-39: after a landing, one number pays a super jackpot that shrinks by the moment.

mode:
  code: machines.supersonic2022.modes.frequent_flier.code.frequent_flier.FrequentFlier
  start_events: ball_will_start
  priority: 370

mode_settings:
  lasts: 10s
  number: 1
  unit: 10000  # times (seconds left x flights landed x multiplier, rounded down, + 1)
