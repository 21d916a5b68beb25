#config_version=6
# SS-12, SS-85: the bonus and its multiplier, or the Turnaround's skill shot.

mode:
  code: lamps_bonus.BonusLamps
  start_events: ball_will_start
  priority: 100
