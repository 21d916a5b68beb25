#config_version=6
# SS-27, SS-52, SS-53: the saucer pays its lit value and climbs a step, except in Cryo Sleep. Left alone, it slips back.
# Leg 3 holds it at the top until it is next hit.

mode:
  start_events: ball_will_start
  priority: 130

lookups:
  saucer:
    row: current_player.saucer_lamp
    rows:  # how long each lasts after a hit has lit it
      1: {points: 2000,  lasts: 0s}
      2: {points: 4000,  lasts: 13s}
      3: {points: 6000,  lasts: 11s}
      4: {points: 8000,  lasts: 9s}
      5: {points: 10000, lasts: 7s}

timers:
  saucer:
    direction: down
    control_events:
      - {event: climb_saucer, action: restart, value: device.lookups.saucer.lasts}
      - {event: "timer_saucer_complete{current_player.saucer_lamp > 1}", action: restart, value: 10}
      - {event: 'sun_countdown_began{shot == "saucer"}', action: restart, value: 5}
      - {event: "leg_began{leg == 3}", action: stop}
      - {event: planet_reached, action: stop}

mode_vars:
  saucer_lamp: 1
  saucer_value: (device.lookups.saucer.points)
  saucer_seconds: (device.timers.saucer.seconds)

event_player:
  hit_saucer{not claimed}:
    saucer_paid: {points: (current_player.saucer_value), lamp: (current_player.saucer_lamp)}
    climb_saucer{phase != "leg_2"}: {}

cabinet_player:
  hit_saucer{not claimed}: {points: current_player.saucer_value, big: true}

variable_player:
  climb_saucer{current_player.saucer_lamp < 5}:
    saucer_lamp: 1
  timer_saucer_complete:
    saucer_lamp: -1
  leg_began{leg == 3}: &top
    saucer_lamp: {action: set, int: 5}
  sun_countdown_began{shot == "saucer"}: *top
  planet_reached:
    saucer_lamp: {action: set, int: 1}

show_player:
  "{current_player.saucer_lamp}":
    on: {show_tokens: &lit {lights: "l_saucer_{2000 * current_player.saucer_lamp}"}}
  "{current_player.saucer_seconds > 5 and current_player.saucer_lamp}":
    flash: {show_tokens: *lit, speed: 2, priority: 1}
  "{current_player.saucer_seconds and current_player.saucer_seconds <= 5 and current_player.saucer_lamp}":
    flash: {show_tokens: *lit, speed: 10, priority: 1}
  saucer_paid:
    saucer_paid: {show_tokens: {lamp: "l_saucer_{2000 * lamp}"}, loops: 14, priority: 2}
  skill_shot_made{shot == "saucer"}:
    saucer_paid: {show_tokens: {lamp: "l_saucer_{2000 * current_player.skill_saucer_lamp}"}, loops: 14, priority: 2}
