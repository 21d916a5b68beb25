#config_version=6
# SS-30, Collect Cargo: every drop target scores more.

mode:
  start_events: quests_started{device.checklists.quests_lit.cargo}
  stop_events: quests_ended, ball_over
  priority: 262

mode_vars:
  cargo_state: running

variable_player:
  hit_drop:
    score: 3000 * multiplier
