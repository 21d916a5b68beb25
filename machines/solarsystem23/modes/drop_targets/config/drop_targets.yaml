#config_version=6
# SS-20 to SS-25: the drop bank. Black pays more after red, blue and yellow in that order. A star standup knocks down
# the target of its colour. How the bank is staged is in the cabinet mode.

mode:
  start_events: ball_will_start
  priority: 140

sequences:
  red_blue_yellow:
    events:
      - hit_drop{which == "red"}
      - hit_drop{which == "blue"}
      - hit_drop{which == "yellow"}
    reset_on_complete: false
    disable_on_complete: false
    reset_events: bank_reset, bank_staged

event_player:
  hit_drop:
    drop_target_fell:
      target: (which)
      in_order: (device.sequences.red_blue_yellow.completed)
      completes: (last_target and current_player.phase != "sun_mission")
      phase: (current_player.phase)
  drop_target_fell{completes}:
    bank_completed: {phase: (phase)}

cabinet_player:
  hit_standup: {spot: (which)}
  hit_drop{not device.sequences.red_blue_yellow.completed}: 500 * multiplier
  hit_drop{device.sequences.red_blue_yellow.completed}: {points: 15000, source: drops_in_order, big: true}
  bank_completed: {bonus: 2, ignore_bank: 750ms, reset_bank: true, after: 750ms}

sound_player:
  drop_target_fell{in_order}: {effect: 67}
  drop_target_fell{not in_order and phase != "sun_mission"}:
    {effect: 14, when: not completes or phase != "normal"}  # Collect Cargo has a sound for a bank

backbox:
  words: {drops_in_order: Drop targets in order}
