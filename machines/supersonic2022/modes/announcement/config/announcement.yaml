#config_version=6
# SU-41: the saucer keeps the ball while the announcer names the excursion.

mode:
  start_events: excursion_announced
  stop_events: timer_announcement_complete, ball_over
  priority: 300

lookups:
  trips:  # a player's first excursion, second, and so on. Each lasts as long as its prompt
    row: (current_player.excursions - 1) % 6 + 1
    rows:
      1: {place: Rio,             lasts: 8151ms}
      2: {place: Paris,           lasts: 2705ms}
      3: {place: Tokyo,           lasts: 5101ms}
      4: {place: Hawaii,          lasts: 4751ms}
      5: {place: Cairo,           lasts: 4356ms}
      6: {place: Round the world, lasts: 7944ms}

timers:
  announcement: {start_value: device.lookups.trips.lasts, direction: down, start_running: true}

mode_vars:
  phase: announcement

cabinet_player:
  timer_announcement_complete: {eject: saucer, after: 100ms}

show_player:
  mode_announcement_started: rings

sound_player:
  mode_announcement_started:
    - {music: excursion}
    - {voice: 452-457, pick: trip - 1, priority: 6}

backbox:
  objectives:
    - heading: All five flights landed
      text: You have won an excursion!
      hint: Five frenzies follow, starting with the numbers
  captions:
    mode_announcement_started: {text: "{device.lookups.trips.place}", detail: Your excursion}
