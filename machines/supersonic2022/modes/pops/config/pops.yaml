#config_version=6
# SU-5, SU-6: either the two top pops or the bottom one is favoured, and every number changes which.

mode:
  start_events: ball_will_start
  priority: 200

event_player:
  hit_top_pop{not claimed and current_player.pops_favoured == "top"}: favoured_pop_hit
  hit_top_pop{not claimed and current_player.pops_favoured != "top"}: plain_pop_hit
  hit_bottom_pop{not claimed and current_player.pops_favoured == "bottom"}: favoured_pop_hit
  hit_bottom_pop{not claimed and current_player.pops_favoured != "bottom"}: plain_pop_hit

variable_player:
  favoured_pop_hit:
    score: 100 * current_player.multiplier
  plain_pop_hit:
    score: 10 * current_player.multiplier
  ball_began:
    pops_favoured: {action: set, string: top}
  hit_number:
    pops_favoured: {action: set, string: "{'bottom' if current_player.pops_favoured == 'top' else 'top'}"}
