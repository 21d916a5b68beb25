#config_version=6
# SU-33 to SU-35, SU-40: the saucer lands the flight.

mode:
  code: machines.supersonic2022.modes.landing.code.landing.Landing
  start_events: ball_will_start
  priority: 360

mode_settings:
  per_flight: 50000  # for each flight landed this round, times the multiplier
  per_excursion: 250000  # for each earlier excursion, flat
  holds_ball: 5s
