#config_version=6
# SS-30, Pirate Encounter: the star standups score.

mode:
  start_events: quests_started{device.checklists.quests_lit.pirate}
  stop_events: quests_ended, ball_over
  priority: 266

mode_vars:
  pirate_state: running

event_player:
  hit_standup: pirate_hit

variable_player:
  hit_standup:
    score: 3000 * multiplier

sound_player:
  pirate_hit: {effect: 65}
