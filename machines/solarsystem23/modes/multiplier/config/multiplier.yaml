#config_version=6
# SS-38, SS-50: the playfield multiplier is 1, plus the running quests, plus the boost from the pops in Leg 1, up to 6.

mode:
  start_events: ball_will_start
  stop_events: ball_over
  priority: 112

mode_vars:
  multiplier_earned: (1 + current_player.quests_running + current_player.pop_boost)
  multiplier: (current_player.multiplier_earned if current_player.multiplier_earned < 6 else 6)

event_player:
  player_multiplier{machine.cabinet_state == "play"}:
    multiplier_changed: {multiplier: (value)}

sound_player:
  multiplier_changed: {voice: 563-568, pick: multiplier - 1}
