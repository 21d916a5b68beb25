#config_version=6
# SU-45 to SU-48: each centre rollover raises the wind, and so does every second spin once it blows. It falls after
# 5 s and then every 1.25 s, and the air is calm 6 s after it has died. At speed 8 it becomes turbulence.

mode:
  start_events: ball_will_start
  stop_events: ball_over
  priority: 110

timers:
  easing:
    direction: down
    control_events:
      - {event: wind_got_up, action: restart, value: 5}
      - {event: "player_wind{change == -1}", action: restart, value: 1.25 if value else 6}
      - {event: turbulence_began, action: stop}

counters:
  windy_spins:
    count_events: hit_spinner{current_player.wind}
    count_complete_value: 2
    disable_on_complete: false
    reset_events: wind_got_up
    events_when_complete: raise_wind

mode_vars:
  wind: 0
  air: calm

event_player:
  hit_centre_rollover:
    wind_got_up{not current_player.wind}: {}
    raise_wind: {}
  player_wind{value == 8}: turbulence_began

variable_player:
  wind_got_up:
    air: {action: set, string: windy}
  raise_wind{not mode.turbulence.active}:
    wind: 1
  timer_easing_complete{not current_player.wind}:
    air: {action: set, string: calm}
  timer_easing_complete{current_player.wind}:
    wind: -1
  turbulence_ended:
    wind: {action: set, int: 0}
