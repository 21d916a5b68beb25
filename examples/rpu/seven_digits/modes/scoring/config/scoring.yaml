#config_version=6
mode:
  start_events: ball_started

variable_player:
  s_target_active: {score: 1234560}

segment_display_player:
  mode_scoring_started:
    player_1: {text: "{current_player.score:02d}"}
    credit_ball: {text: "{current_player.ball:02d}"}
