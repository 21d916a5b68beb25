#config_version=6
# SU-5, SU-17, SU-18: the five numbered lanes and their standups. A set of all five pays 5,000 for every set so far,
# raises the multiplier and spots a leg. The numbers still needed are dim, and the left lane echoes those collected.

mode:
  start_events: ball_will_start
  priority: 120

checklists:
  numbers:
    items: [1, 2, 3, 4, 5]
    separator: ""
    ticked_argument: collected
    tick_events: hit_number
    events_when_complete: complete_set
    clear_events: complete_set
    ticked_lights: l_left_lane_(item)
    unticked_lights: l_number_(item)
    unticked_color: "808080"

event_player:
  hit_number:
    number_collected:
      number: (which)
      new: (not collected)
      completes_set: (not collected and device.checklists.numbers.count == 4)
      boarding_bonus: (phase == "boarding")
  player_sets{change > 0}:
    set_completed: {sets: (value), points: (5000 * value * current_player.multiplier)}
    raise_multiplier: {}
    spot_leg|0ms: {}  # once this hit has had its effect on the flight

cabinet_player:
  hit_number{not claimed}: (3000 if current_player.sets else 100) * multiplier
  set_completed: {points: points, source: number_sets, big: true}

variable_player:
  complete_set:
    sets: 1

light_player:
  "{current_player.sets}": {l_jet_stream: "on"}
  "{not current_player.sets}":
    left_lane: {color: "off", priority: 1}

show_player:
  set_completed:
    flash: {show_tokens: {lights: numbers}, speed: 10, loops: 24, priority: 10}
  "{current_player.sets > 1 and current_player.sets}":  # a filament cannot follow a speed over 20
    left_lane_pulse: {speed: current_player.sets if current_player.sets < 20 else 20, priority: 1}

sound_player:
  number_collected{not boarding_bonus}:
    - {effect: 14, restart: true, when: new and not completes_set}
    - {effect: 9, when: not new}
  set_completed: {effect: 8}

backbox:
  words: {number_sets: All five numbers}
