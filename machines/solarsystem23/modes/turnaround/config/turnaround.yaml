#config_version=6
# SS-28, SS-71: with no other job, the Turnaround bounces the ball back. Every kick comes with a ball save (page 34).
# How long it keeps a bounced ball is under kickers in the cabinet mode.

mode:
  code: machines.solarsystem23.modes.turnaround.code.turnaround.Turnaround
  start_events: ball_will_start
  priority: 200

event_player:
  hit_turnaround{not claimed}: turnaround_bounced
