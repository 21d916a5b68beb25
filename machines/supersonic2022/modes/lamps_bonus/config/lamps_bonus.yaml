#config_version=6
# SU-82: the bonus bar, and the saucer lamps that show its multiplier.

mode:
  code: lamps_bonus.BonusLamps
  start_events: ball_will_start
  priority: 100
