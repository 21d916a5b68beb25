#config_version=6
# SS-69: the ship comes home from the Sun, and normal play follows.

mode:
  start_events: sun_mission_ended
  stop_events: landed, ball_over
  priority: 300

mode_vars:
  phase: sun_landing

event_player:
  mode_sun_landing_started:
    landed|2s: {sun_follows: false}
  landed: begin_normal_play

show_player:
  mode_sun_landing_started:
    falling_band: {priority: 200}

sound_player:
  landed: {effect: 71}

backbox:
  objectives:
    - heading: Sun Mission
      text: Mission complete
