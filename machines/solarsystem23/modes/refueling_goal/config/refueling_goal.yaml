#config_version=6
# SS-30: to light Refueling Opportunity, spin the spinner in normal play.

mode:
  start_events: ball_will_start
  priority: 164

counters:
  refueling_spins:
    count_events: hit_spinner{current_player.phase == "normal"}
    count_complete_value: current_player.refueling_goal
    events_when_complete: quest_goal_reached
    reset_on_complete: false
    restart_events: quest_qualified{quest == "refueling"}
    persist_state: true

mode_vars:
  refueling_goal: 250
  refueling_progress: (device.counters.refueling_spins.value)
  refueling_state: ("qualified" if device.checklists.quests_lit.refueling else "idle")

event_player:
  qualify_quests{device.counters.refueling_spins.completed}:
    quest_qualified: {quest: refueling}

show_player:
  quest_qualified{quest == "refueling"}:
    flash: {show_tokens: {lights: l_spinner}, speed: 10, loops: 14}

sound_player:
  quest_qualified{quest == "refueling"}: {voice: 522}

backbox:
  words: {refueling: Refueling Opportunity}
