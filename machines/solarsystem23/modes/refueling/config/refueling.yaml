#config_version=6
# SS-30, Refueling Opportunity: spin the spinner in normal play. While it runs, every spin scores more, and the
# spinner mode's streak grows faster.

mode:
  code: machines.solarsystem23.modes.refueling.code.refueling.Refueling
  start_events: ball_will_start
  priority: 376

mode_settings:
  goal: 250  # spins

variable_player:
  hit_spinner{current_player.refueling_state == "running"}:
    score: 500 * multiplier
