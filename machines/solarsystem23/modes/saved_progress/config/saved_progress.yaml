#config_version=6
# SS-9, SS-56: normal play follows the skill shot, unless the player's last ball cut a mission short.

mode:
  code: machines.solarsystem23.modes.saved_progress.code.saved_progress.SavedProgress
  start_events: ball_will_start
  priority: 400
