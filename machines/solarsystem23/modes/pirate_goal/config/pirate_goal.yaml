#config_version=6
# SS-30: to light Pirate Encounter, hit all three star standups in normal play, on one ball.

mode:
  start_events: ball_will_start
  priority: 166

checklists:
  pirate_standups:
    items: [blue, yellow, black]
    tick_events: hit_standup{current_player.phase == "normal" and not mode.pirate.active}
    clear_events: quest_qualified{quest == "pirate"}, ball_over

mode_vars:
  pirate_goal: 3
  pirate_progress: (device.checklists.pirate_standups.count)
  pirate_state: ("qualified" if device.checklists.quests_lit.pirate else "idle")

event_player:
  player_pirate_progress{value == current_player.pirate_goal}: quest_goal_reached
  qualify_quests{current_player.pirate_progress >= current_player.pirate_goal}:
    quest_qualified: {quest: pirate}

show_player:
  quest_qualified{quest == "pirate"}:
    planets_outward: {loops: 4, priority: 100}
  quest_qualified{quest == "cargo"}: {planets_outward: stop}

sound_player:
  quest_qualified{quest == "pirate"}: {voice: 521}

backbox:
  words: {pirate: Pirate Encounter}
