#config_version=6
# SU-59: a ball's third drop bank wins an extra ball and its fourth a special, each once a game. Each lights one bank
# before it is won.

mode:
  start_events: ball_will_start
  stop_events: ball_over
  priority: 104

mode_vars:
  bank_extra_ball_lit: (current_player.banks == 2 and not current_player.bank_extra_ball_won)
  bank_special_lit: (current_player.banks == 3 and not current_player.bank_special_won)

cabinet_player:
  player_banks{value == 3 and not current_player.bank_extra_ball_won}: {extra_ball: true, big: true}
  player_banks{value == 4 and not current_player.bank_special_won}: {special: true, big: true}

variable_player:
  player_banks{value == 3}:
    bank_extra_ball_won: {action: set, int: 1}
  player_banks{value == 4}:
    bank_special_won: {action: set, int: 1}

light_player:
  "{current_player.bank_extra_ball_lit}": {l_bank_extra_ball: "on"}
  "{current_player.bank_special_lit}": {l_bank_special: "on"}

backbox:
  badges:
    - {when: bank_extra_ball_lit, text: "Extra ball: drop bank", tone: accent}
    - {when: bank_special_lit, text: "Special: drop bank", tone: accent}
