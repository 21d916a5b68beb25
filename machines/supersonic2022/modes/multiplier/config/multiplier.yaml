#config_version=6
# SU-52, SU-53: a set, a completed bank or turbulence raises the playfield multiplier, up to 5, and adds 30 s to it.

mode:
  start_events: ball_will_start
  stop_events: ball_over
  priority: 102

timers:
  multiplier:
    direction: down
    control_events:
      - {event: raise_multiplier, action: add, value: 30}
      - {event: raise_multiplier, action: start}

mode_vars:
  multiplier: 1
  multiplier_seconds: (device.timers.multiplier.seconds)

event_player:
  player_multiplier{change > 0}:
    multiplier_raised: {multiplier: (value)}

variable_player:
  raise_multiplier{current_player.multiplier < 5}:
    multiplier: 1
  timer_multiplier_complete:
    multiplier: {action: set, int: 1}

sound_player:
  multiplier_raised: {voice: 423-426, pick: multiplier - 2, priority: 1}

backbox:
  captions:
    multiplier_raised: {text: "{multiplier}X scoring", tone: secondary}
