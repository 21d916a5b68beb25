#config_version=6
# SU-44: 5 s to come home from the excursion, and a new round of flights begins.

mode:
  start_events: excursion_closing
  stop_events: lobby_began, ball_over
  priority: 300

mode_vars:
  phase: closing

event_player:
  mode_closing_started: lobby_began|5s

show_player:
  mode_closing_started: rings

sound_player:
  mode_closing_started: {voice: 458, priority: 6}

backbox:
  objectives:
    - heading: Excursion
      text: Welcome home
      hint: A new round of flights is about to begin
