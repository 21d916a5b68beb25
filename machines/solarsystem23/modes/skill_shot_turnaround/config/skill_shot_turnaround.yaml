#config_version=6
# SS-12: the Turnaround pays the total on the bonus lamps, which changes ten times a second.

mode:
  start_events: ball_will_start
  stop_events: skill_shot_ended, ball_over
  priority: 390

shots:
  skill_turnaround: {switch: s_turnaround}

cycles:
  skill_turnaround:
    values: [12000, 14000, 30000, 40000, 42000, 16000, 18000, 16000, 42000, 40000, 30000, 14000]
    every: 100ms
    reset_events: ball_began
    start_events: ball_served

event_player:
  skill_turnaround_hit:
    skill_shot_made: {shot: turnaround, points: (current_player.skill_turnaround), starts_quests: false}

cabinet_player:
  skill_turnaround_hit: {points: current_player.skill_turnaround, big: true, claim: true, eject: turnaround, after: 2s}

backbox:
  words: {skill_shot_turnaround: Turnaround skill shot}
