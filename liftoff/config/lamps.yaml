#config_version=6
# The lamps that the cabinet works itself. A table's lamp modes stay below priority 9000.

light_player:
  "{machine.tilted or machine.cabinet_state == 'self_test'}":
    playfield, backbox: {color: "off", priority: 10000}
  "{machine.tilted}":
    l_tilt: {color: "on", priority: 10001}
  "{machine.cabinet_state == 'attract' and machine.attract_page == 'last_game'}":
    l_game_over: "on"
  "{machine.match_lamp}":
    l_match: "on"
  "{(machine.cabinet_state == 'play' or machine.cabinet_state == 'bonus') and current_player.extra_balls}":
    l_shoot_again: {color: "on", priority: 9000}

# MPF's `flash` show is on for 1 s and off for 1 s, so speed 4 is "flash 250".
show_player:
  "{machine.cabinet_state == 'attract' and machine.attract_page == 'high_score'}":
    flash: {show_tokens: {lights: l_high_score}, speed: 4}
  player_ball_save_seconds{value > 5 and prev_value <= 5}:
    flash: {key: ball_save, show_tokens: {lights: l_shoot_again}, speed: 2, priority: 9001}
  player_ball_save_seconds{value > 0 and value <= 5 and (prev_value > 5 or prev_value == 0)}:
    flash: {key: ball_save, show_tokens: {lights: l_shoot_again}, speed: 10, priority: 9001}
  player_ball_save_seconds{value == 0}:
    flash: {key: ball_save, action: stop}
