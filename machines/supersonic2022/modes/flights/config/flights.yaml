#config_version=6
# SU-24 to SU-35, SU-85, SU-88: the flight in progress, which lasts from ball to ball, and the flights landed.
# Setting 31 is 1 for progressive goals, plus 2 for legs in order, plus 4 for each step of time limit.

mode:
  start_events: ball_will_start
  priority: 125

lookups:
  # In the order flown; the landing always comes last. `shot` is a switch tag. Each hit pays `in_window` during the
  # leg's opening `window`, and `after` from then on, times the multiplier.
  legs:
    row: current_player.leg
    rows:
      takeoff:  {shot: left_lane, window: 5s,  in_window: 10000, after: 1000, resets_bank: false}
      cruising: {shot: spinner,   window: 10s, in_window: 2000,  after: 1000, resets_bank: false}
      approach: {shot: drop,      window: 10s, in_window: 10000, after: 3000, resets_bank: true}
  time_limits:
    row: settings.flight_difficulty // 4
    rows:
      1: {limit: 60s}
      2: {limit: 30s}
      3: {limit: 15s}

checklists:
  legs_made:
    items: legs
    separator: " "
    argument: leg
    current: current_player.leg
    count_events: leg_hit, later_leg_hit{settings.flight_difficulty % 4 < 2}
    goal: current_player.hits_a_leg
    events_when_goal_reached: leg_goal_reached
    tick_events: leg_made
    clear_events: flight_landed, flight_cancelled
  flights_landed:
    items: [1, 2, 3, 4, 5]
    separator: ""
    argument: flight
    ticked_argument: landed
    current: current_player.flight
    tick_events: flight_landed
    events_when_complete: excursion_won
    clear_events: excursion_won

timers:
  leg_limit:
    direction: down
    control_events:
      - {event: "leg_began{device.lookups.time_limits.limit}", action: restart, value: device.lookups.time_limits.limit}
      - {event: flight_landed, action: stop}

mode_vars:
  hits_a_leg: (device.checklists.flights_landed.count + 1 if settings.flight_difficulty % 2 else 1)
  next_leg: (device.checklists.legs_made.next or "landing")
  leg_seconds: (device.timers.leg_limit.seconds)
  flights_with_this: (device.checklists.flights_landed.count + 1 - device.checklists.flights_landed.ticked)
  jackpot: (current_player.flight and
    50000 * current_player.flights_with_this * current_player.multiplier + 250000 * current_player.excursions)

event_player:
  resume_flight:
    flight_resumed: {flight: (current_player.flight), leg: (current_player.next_leg)}
    begin_next_leg: {}
  begin_next_leg:
    leg_began: {leg: (current_player.next_leg)}
  leg_began{settings.flight_instructions == 2 or (settings.flight_instructions and not current_player.landings)}:
    leg_instruction: {leg: (leg)}
  leg_goal_reached:
    leg_made: {leg: (leg), how: ("hit" if leg == current_player.phase else "early")}
  timer_leg_limit_complete:
    flight_cancelled{current_player.hits_needed}: {flight: (current_player.flight)}
    begin_next_leg{not current_player.hits_needed}: {}  # only with a limit that is shorter than the window
  flight_cancelled: lobby_began

variable_player:
  flight_boarding:
    flight: {action: set, int: flight}
  begin_next_leg:
    leg: {action: set, string: (current_player.next_leg)}
  flight_cancelled:
    flight: {action: set, int: 0}
  flight_landed:
    flight: {action: set, int: 0}
    landings: 1
  excursion_won:
    excursions: 1

show_player:
  "{current_player.flight}":
    blink_over: {show_tokens: {lights: "l_number_{current_player.flight}"}, speed: 2}
  lobby_began: &ask_for_a_flight
    flash: {key: top_lanes, show_tokens: {lights: l_top_lanes}, speed: 5}
  flight_landed: *ask_for_a_flight
  flight_boarding: {top_lanes: stop}

sound_player:
  flight_boarding:
    - {music: flight}
    - {voice: 400-404, pick: flight - 1, priority: 9}
  flight_resumed{leg != "landing"}: {music: flight}
  leg_began{leg == "approach"}:
    voice: {1: 428-429, 2: 430-431, 3: 432-433, 4: 434-435, 5: 436-437, 6: 438-439, 7: 440-441, 8: 442-443}
    pick: machine.captain
    priority: 5
  leg_began{leg == "landing"}: {music: landing, voice: 416, priority: 5}
  leg_instruction:
    - {voice: {takeoff: 464, cruising: 465}, pick: leg, priority: 9}
    - {voice: {approach: 466, landing: 467}, pick: leg, priority: 5}
  flight_cancelled: {voice: 470, priority: 9}

backbox:
  captions:
    flight_resumed: {text: "Flight {flight} resumes", tone: secondary}
    flight_cancelled: {text: "Flight {flight} is cancelled", tone: warning}
