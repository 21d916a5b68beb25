#config_version=6
# SU-5, SU-6: either the two top pops or the bottom one is favoured, and every number changes which.

mode:
  start_events: ball_will_start
  priority: 100

cycles:
  pops_favoured:
    values: [top, bottom]
    reset_events: ball_began
    step_events: hit_number

event_player:
  hit_top_pop{not claimed}:
    favoured_pop_hit{current_player.pops_favoured == "top"}: {}
    plain_pop_hit{current_player.pops_favoured != "top"}: {}
  hit_bottom_pop{not claimed}:
    favoured_pop_hit{current_player.pops_favoured == "bottom"}: {}
    plain_pop_hit{current_player.pops_favoured != "bottom"}: {}

variable_player:
  favoured_pop_hit:
    score: 100 * current_player.multiplier
  plain_pop_hit:
    score: 10 * current_player.multiplier

light_player:
  "{current_player.pops_favoured == 'top'}": {l_top_pops: "on"}
  "{current_player.pops_favoured == 'bottom'}": {l_bottom_pop: "on"}

sound_player:
  favoured_pop_hit: {effect: 11}
  plain_pop_hit: {effect: 40}
