#config_version=6
# SS-29 to SS-40: a quest is lit when its goal is reached, unless quests are running. All that are lit start together.
#
# A quest is two modes. <quest>_goal posts quest_goal_reached, and answers qualify_quests with quest_qualified.
# <quest> runs from quests_started, if it is lit, to quests_ended.

mode:
  start_events: ball_will_start
  priority: 120

checklists:
  quests_lit:
    argument: quest
    tick_events: quest_qualified
    clear_events: quest_window_missed, mode_quest_clock_started

mode_vars:
  quests_qualified: (device.checklists.quests_lit.count)

event_player:
  ball_began: qualify_quests
  quest_goal_reached{not current_player.quests_running}: qualify_quests
  quests_ended: qualify_quests|0ms  # once they have stopped
  qualify_quests{current_player.phase == "normal"}: offer_quests
  normal_play_began: offer_quests
  skill_shot_made{starts_quests}: start_quests
  start_quests:
    quests_started:
      count: (device.checklists.quests_lit.count)
      cargo: (device.checklists.quests_lit.cargo)
      passengers: (device.checklists.quests_lit.passengers)
      pirate: (device.checklists.quests_lit.pirate)
      refueling: (device.checklists.quests_lit.refueling)

sound_player:
  quests_started:
    - {effect: 62, music: side_quest}
    - voice: 525-539  # one for each mix of the four
      pick: cargo + 2 * passengers + 4 * pirate + 8 * refueling - 1
      when: cargo or passengers or pirate or refueling

backbox:
  captions:
    quest_qualified: {text: "{quest}", detail: Side quest lit, tone: secondary}
    quests_started: {text: Side quests running, detail: "{count + 1}X scoring", tone: good}
