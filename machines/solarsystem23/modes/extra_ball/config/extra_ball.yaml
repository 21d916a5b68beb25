#config_version=6
# SS-58, SS-60, SS-61: a rank (page 30) lights Extra Ball on a mid lane, and the slings move it.
# The cabinet limits it to one a ball.

mode:
  start_events: ball_will_start
  priority: 116

cycles:
  extra_ball_lit:
    values: [left, right]
    reset_events: light_extra_ball
    step_events: hit_sling{current_player.extra_ball_lit}, move_extra_ball

event_player:
  rank_rose{rank == settings.extra_ball_rank}: light_extra_ball, extra_ball_lit

random_event_player:
  extra_ball_lit: {events: [leave_extra_ball, move_extra_ball], force_different: false, force_all: false}

cabinet_player:
  hit_mid_lane{which == current_player.extra_ball_lit}: {extra_ball: true}

variable_player:
  hit_mid_lane{which == current_player.extra_ball_lit}:
    extra_ball_lit: {action: set, string: ""}

show_player:
  "{current_player.extra_ball_lit}":
    on: {show_tokens: {lights: "l_extra_ball_{current_player.extra_ball_lit}"}}

backbox:
  words: {left: left, right: right}
  badges:
    - {when: extra_ball_lit, text: "Extra Ball: {extra_ball_lit} mid lane", tone: accent}
  captions:
    extra_ball_lit: {text: Extra Ball is lit, tone: good}
