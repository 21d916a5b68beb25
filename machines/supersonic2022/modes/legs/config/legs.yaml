#config_version=6
# SU-24 to SU-32: flying the legs, which are a table in the flights mode. A leg that is made in its opening window goes
# on paying until the window closes. A set of numbers or a full bank spots the leg.

mode:
  start_events: leg_began{leg != "landing"}
  stop_events: leg_began{leg == "landing"}, flight_cancelled, ball_over
  priority: 210

timers:
  leg_window:
    start_value: device.lookups.legs.window
    direction: down
    start_running: true
    control_events:
      - {event: 'leg_began{leg != "landing"}', action: restart, value: device.lookups.legs.window}

mode_vars:
  phase: (current_player.leg)
  leg_window_seconds: (device.timers.leg_window.seconds)
  leg_goal: (current_player.hits_a_leg)
  hits_needed: (0 if device.checklists.legs_made.ticked else current_player.leg_goal - device.checklists.legs_made.tally)

event_player:
  mode_legs_started: leg_window_opened
  leg_began: leg_window_opened{leg != "landing"}
  hit_leg{leg == phase}:
    leg_hit:
      leg: (leg)
      in_window: (device.timers.leg_window.running)
      made: (current_player.hits_needed == 1)
      points: ((device.lookups.legs.in_window if device.timers.leg_window.running else device.lookups.legs.after) * multiplier)
  hit_leg{leg != phase}:
    later_leg_hit: {leg: (leg)}
  leg_made{how == "hit" and not device.timers.leg_window.running}: begin_next_leg
  timer_leg_window_complete:
    leg_window_closed: {leg: (current_player.leg)}
    begin_next_leg{not current_player.hits_needed}: {}
  spot_leg:
    leg_made{current_player.hits_needed}: {leg: (current_player.leg), how: spotted}
    begin_next_leg: {}

cabinet_player:
  leg_window_opened: {reset_bank: device.lookups.legs.resets_bank, after: 500ms}
  hit_leg{leg == phase}: {claim: true}
  leg_hit: {points: points, source: (leg)}

show_player:  # each is faster in the window
  leg_began: {shot: stop}
  leg_window_opened:
    left_lane_chase{current_player.leg == "takeoff"}: {key: shot, speed: 2}
    flash{current_player.leg == "cruising"}: {key: shot, show_tokens: {lights: l_spinner}, speed: 10}
    bank_chase{current_player.leg == "approach"}: {key: shot, speed: 2.5}
  leg_window_closed:
    left_lane_chase{leg == "takeoff"}: {key: shot}
    flash{leg == "cruising"}: {key: shot, show_tokens: {lights: l_spinner}, speed: 2}
    bank_chase{leg == "approach"}: {key: shot}

sound_player:
  leg_hit:
    - {effect: 7, when: in_window and leg != "cruising"}
    - {effect: 13, restart: true, when: leg == "takeoff" and not in_window}
    - {effect: 15, when: leg == "takeoff" and made}
  leg_window_closed{leg == "cruising"}: {voice: 415, priority: 5}

backbox:
  words: {takeoff: takeoff, cruising: cruising, approach: approach, drop: the drop targets, pop: the pops}
  objectives:
    - &in_window
      when: leg_window_seconds
      heading: "Flight {flight}: {leg}"
      text: "Shoot {device.lookups.legs.shot}"
      shots: "{device.lookups.legs.shot}"
      hint: Hurry! Every hit pays more just now
      timer: leg_window_seconds
      figures: {Hits to go: "{hits_needed}"}
    - <<: *in_window
      when: leg == "approach"
      hint: A set of numbers also does it
      timer: leg_seconds
    - <<: *in_window
      when: ""
      hint: A set of numbers or a full bank also does it
      timer: leg_seconds
