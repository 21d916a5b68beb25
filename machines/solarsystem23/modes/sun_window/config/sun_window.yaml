#config_version=6
# SS-63 to SS-65: after the landing that earns the Sun, either kicker has 30 s to launch the Sun Mission.
# The multiplier touches none of the Sun's awards.

mode:
  start_events: landed{sun_follows}, progress_resumed{phase == "sun_window"}
  stop_events: sun_countdown_began, sun_window_missed, ball_over
  events_when_started: sun_window_opened
  priority: 300

timers:
  sun_window: {start_value: 30, direction: down, start_running: true}

mode_vars:
  phase: sun_window
  resumes_as: sun_window
  sun_seconds: (device.timers.sun_window.seconds)

event_player:
  hit_saucer:
    sun_countdown_began: {shot: saucer, points: 100000}
  hit_turnaround:
    sun_countdown_began: {shot: turnaround, points: 50000}
  sun_window_opened: sun_window_reminder|15s
  timer_sun_window_complete: sun_window_missed, begin_normal_play

cabinet_player:
  hit_saucer: {claim: true}
  hit_turnaround: {claim: true}
  sun_countdown_began: {points: points, source: sun_start, big: true, hold: (shot)}

show_player:
  sun_window_opened:
    dark: {}
    flash: {show_tokens: {lights: "l_sun, l_saucer_10x"}, speed: 10, priority: 1}
    saucer_calling: {priority: 1}
    turnaround_y_to_g: {priority: 1}

sound_player:
  sun_window_opened: {voice: 569, music: rally, pick: 3}
  sun_window_reminder: {voice: 569}
  sun_window_missed: {voice: 570}
  sun_countdown_began: {stop: all, effect: 80}

backbox:
  words: {sun_start: Sun Mission}
  objectives:
    - heading: Sun Mission lit
      text: Shoot the saucer or the Turnaround
      shots: saucer, turnaround
      hint: The saucer pays more
      timer: sun_seconds
      rounded: down
  captions:
    sun_window_missed: {text: The Sun has set, tone: warning}
