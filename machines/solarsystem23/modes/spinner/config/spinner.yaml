#config_version=6
# SS-26: the spinner, outside Fuelling. After 50 spins with no gap over 2 s, the next pays an award.

mode:
  start_events: ball_will_start
  priority: 125

timers:
  spinner_gap:
    end_value: 1
    tick_interval: 2001ms
    control_events:
      - {event: hit_spinner, action: restart}

mode_vars:
  streak: 0
  streak_step: 1

event_player:
  hit_spinner{not claimed}:
    spun{current_player.streak < 50}: {streak: (current_player.streak)}
    spinner_streak_paid{current_player.streak >= 50}: {points: 5000}

cabinet_player:
  spun: 100 * current_player.multiplier
  spinner_streak_paid: {points: points, source: spinner_streak, big: true}

variable_player:
  spun:
    streak: current_player.streak_step
  spinner_streak_paid:
    streak: {action: set, int: current_player.streak_step}
  timer_spinner_gap_complete:
    streak: {action: set, int: 0}

sound_player:
  spun: {effect: 200-249, pick: streak}
  spinner_streak_paid: {effect: 250}
