#config_version=6
# SS-55: the ship settles. Normal play follows, unless this planet has earned the Sun.

mode:
  start_events: planet_reached
  stop_events: landed, ball_over
  priority: 230

mode_vars:
  phase: landing

event_player:
  mode_landing_started{not timed_out}: touch_down|2s
  mode_landing_started{timed_out}: touch_down|4s
  touch_down:
    landed: {sun_follows: (current_player.sun_earned == 1)}
  landed{not sun_follows}: begin_normal_play

show_player:
  mode_landing_started:
    falling_band: {priority: 300}

sound_player:
  landed{not sun_follows}: {effect: 71}

backbox:
  objectives:
    - heading: Landing
      text: "Welcome to {destination}"
