#config_version=6
# SS-66: the kicker holds the ball through the countdown.

mode:
  start_events: sun_countdown_began
  stop_events: timer_sun_countdown_complete, ball_over
  priority: 300

timers:
  sun_countdown: {start_value: 16.434, direction: down, start_running: true}  # the length of sound 080

mode_vars:
  phase: sun_countdown
  resumes_as: sun_window
  sun_seconds: (device.timers.sun_countdown.seconds)
  sun_launcher: (shot)

cabinet_player:
  timer_sun_countdown_complete: {eject: (current_player.sun_launcher)}

show_player:
  mode_sun_countdown_started:
    sun_countdown: {loops: 0, priority: 200}

backbox:
  objectives:
    - heading: Sun Mission
      text: Stand by for launch
      hint: Drop targets build the jackpot, and either kicker collects it
      timer: sun_seconds
