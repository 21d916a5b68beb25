#config_version=6
# SS-30, Collect Cargo: complete the drop bank in normal play. While it runs, every target scores more.

mode:
  code: machines.solarsystem23.modes.cargo.code.cargo.Cargo
  start_events: ball_will_start
  priority: 374

mode_settings:
  goal: 4  # banks

variable_player:
  hit_drop{current_player.cargo_state == "running"}:
    score: 3000 * multiplier
