#config_version=6
# SU-5: the spinner, when no leg, excursion or turbulence pays more.

mode:
  start_events: ball_will_start
  priority: 100

variable_player:
  hit_spinner{not claimed}:
    score: 100 * multiplier

sound_player:
  hit_spinner: {effect: 20}
