#config_version=6
# SS-30: to light Welcoming Passengers Aboard, collect the six lane letters. They then go out.

mode:
  start_events: ball_will_start
  priority: 162

mode_vars:
  passengers_goal: 6
  passengers_progress: (device.checklists.lane_letters.count)
  passengers_state: ("qualified" if device.checklists.quests_lit.passengers else "idle")

event_player:
  checklist_lane_letters_ticked{count == current_player.passengers_goal}: quest_goal_reached
  qualify_quests{current_player.passengers_progress >= current_player.passengers_goal}:
    quest_qualified: {quest: passengers}

sound_player:
  quest_qualified{quest == "passengers"}: {voice: 523}

backbox:
  words: {passengers: Welcoming Passengers}
