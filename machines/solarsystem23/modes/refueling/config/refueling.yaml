#config_version=6
# SS-30, Refueling Opportunity: every spin scores more, and counts three times towards the spinner's streak.

mode:
  start_events: quests_started{device.checklists.quests_lit.refueling}
  stop_events: quests_ended, ball_over
  priority: 236

mode_vars:
  refueling_state: running
  streak_step: 3

variable_player:
  hit_spinner:
    score: 500 * multiplier

show_player:
  mode_refueling_started:
    flash: {show_tokens: {lights: l_spinner}, speed: 10}
