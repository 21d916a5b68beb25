#config_version=6
# For 20 s the saucer pays 1,000 for each second that is left.

mode:
  start_events: top_lanes_lit_complete
  stop_events: hit_saucer, timer_hurry_up_complete, ball_over
  priority: 200

timers:
  hurry_up: {start_value: 20, direction: down, start_running: true}

mode_vars:
  hurry_up_seconds: (device.timers.hurry_up.seconds)

cabinet_player:
  hit_saucer: {points: 1000 * current_player.hurry_up_seconds, big: true}

show_player:
  mode_hurry_up_started:
    flash: {show_tokens: {lights: l_saucer}, speed: 5}

sound_player:
  hit_saucer: fanfare

backbox:
  objectives:
    - heading: Hurry up
      text: Shoot the saucer
      shots: saucer
      figures: {Worth: "{1000 * hurry_up_seconds:,}"}
      timer: hurry_up_seconds
