#config_version=6
# What the monitor says about the cabinet's own facts. Each table adds its words to these.
mode:
  code: liftoff.backbox.feed.mode.Feed
  start_events: reset_complete
  priority: 5
  game_mode: false
  stop_on_ball_end: false

mode_settings:
  badges:
    - {when: ball_save_seconds, text: "Ball save {ball_save_seconds}", tone: good}
    - {when: extra_balls, text: Shoot again, tone: good}
    - {when: tilt_warnings, text: "Danger {tilt_warnings}", tone: bad}

  captions:
    credit_needed: {text: No credits, detail: Insert a coin first, tone: warning}
    player_joined: {when: number > 1, text: "Player {number} joins", tone: secondary}
    ball_began:
      - {when: extra, text: Shoot again, detail: "Player {number}", tone: good}
      - {when: players > 1, text: "Player {number}", detail: "Ball {ball}", tone: secondary}
    big_award: {text: "{source}", detail: "{points:,}"}
    ball_saved: {text: Ball saved, tone: good}
    tilt_warning: {text: Danger, detail: Go easy on the machine, tone: bad}
    extra_ball_won: {when: not as_points, text: Extra ball, tone: good}
    special_won: {when: not as_points, text: Special, detail: You win a credit, tone: good}
    high_score_beaten: {text: "High score for player {number}", detail: "{score:,}"}
