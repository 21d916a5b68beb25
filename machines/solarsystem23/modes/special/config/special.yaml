#config_version=6
# SS-59 to SS-61: a rank (page 31) lights Special on an out lane, and the lower pops move it. It pays once a ball.

mode:
  start_events: ball_will_start
  priority: 114

cycles:
  special_lit:
    values: [left, right]
    reset_events: light_special
    step_events: hit_lower_pop{current_player.special_lit}, move_special

mode_vars:
  special_paid: 0

event_player:
  rank_rose{rank == settings.special_rank}: light_special, special_lit

random_event_player:
  special_lit: {events: [leave_special, move_special], force_different: false, force_all: false}

cabinet_player:
  hit_out_lane{which == current_player.special_lit and not current_player.special_paid}: {special: true}

variable_player:
  hit_out_lane{which == current_player.special_lit}:
    special_lit: {action: set, string: ""}
    special_paid: {action: set, int: 1}

show_player:
  "{current_player.special_lit}":
    on: {show_tokens: {lights: "l_special_{current_player.special_lit}"}}

backbox:
  badges:
    - {when: special_lit, text: "Special: {special_lit} out lane", tone: accent}
  captions:
    special_lit: {text: Special is lit, tone: good}
