#config_version=6
# SS-30: to light Collect Cargo, complete the drop bank four times in normal play.

mode:
  start_events: ball_will_start
  priority: 160

counters:
  cargo_banks:
    count_events: bank_completed{phase == "normal"}
    count_complete_value: current_player.cargo_goal
    events_when_complete: quest_goal_reached
    reset_on_complete: false
    restart_events: quest_qualified{quest == "cargo"}
    persist_state: true

mode_vars:
  cargo_goal: 4
  cargo_progress: (device.counters.cargo_banks.value)
  cargo_state: ("qualified" if device.checklists.quests_lit.cargo else "idle")

event_player:
  bank_completed{phase == "normal"}:
    cargo_bank_counted: {banks: (current_player.cargo_progress + (0 if device.counters.cargo_banks.completed else 1))}
  qualify_quests{device.counters.cargo_banks.completed}:
    quest_qualified: {quest: cargo}

show_player:
  quest_qualified{quest == "cargo"}:
    planets_inward: {loops: 4, priority: 100}

sound_player:
  cargo_bank_counted: {effect: 72-75, pick: banks - 1}
  quest_qualified{quest == "cargo"}: {voice: 520}

backbox:
  words: {cargo: Collect Cargo}
