#config_version=6
# SS-28, SS-71: with no other job, the Turnaround bounces the ball back. Every kick comes with a ball save (page 34),
# unless the kicker is faulty and the ball would never end. How long it keeps a bounced ball is in the cabinet mode.

mode:
  start_events: ball_will_start
  priority: 170

event_player:
  hit_turnaround{not claimed}: turnaround_bounced

cabinet_player:
  kicker_fired{kicker == "turnaround" and not faulty}: {ball_save: settings.turnaround_save}

show_player:
  turnaround_bounced:
    turnaround_and_back: {loops: 0}

sound_player:
  turnaround_bounced: {effect: 41}
