#config_version=6
# SS-30, Pirate Encounter: hit all the star standups in normal play, on one ball. While it runs, they score.

mode:
  code: machines.solarsystem23.modes.pirate.code.pirate.Pirate
  start_events: ball_will_start
  priority: 378

mode_settings:
  goal: 3  # different standups

variable_player:
  hit_standup{current_player.pirate_state == "running"}:
    score: 3000 * multiplier

event_player:
  hit_standup{current_player.pirate_state == "running"}: pirate_hit
