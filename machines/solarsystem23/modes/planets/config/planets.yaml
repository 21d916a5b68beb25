#config_version=6
# SS-42, SS-44, SS-62: the planets, innermost first, and where the player has been and is going.
# Each planet has a lamp l_<name>. A feature shot or an End Shot is a switch tag from config/wiring.yaml, and its
# points are times the multiplier. The pointer is where Planet Select starts from.

mode:
  start_events: ball_will_start
  priority: 135

lookups:
  planets:
    row: current_player.destination
    shots: feature_shot, end_shot
    rows:
      mercury: {fuel: 40,  legs: [3],       feature_shot: drop,      feature_points: 1000, end_shot: turnaround, arrival_points: 5000}
      venus:   {fuel: 20,  legs: [3],       feature_shot: lower_pop, feature_points: 200,  end_shot: top_pop,    arrival_points: 10000}
      mars:    {fuel: 20,  legs: [2, 3],    feature_shot: standup,   feature_points: 1000, end_shot: turnaround, arrival_points: 15000}
      jupiter: {fuel: 32,  legs: [2, 3],    feature_shot: top_lane,  feature_points: 1000, end_shot: standup,    arrival_points: 20000}
      saturn:  {fuel: 40,  legs: [1, 2, 3], feature_shot: top_pop,   feature_points: 500,  end_shot: turnaround, arrival_points: 25000}
      uranus:  {fuel: 72,  legs: [1, 2, 3], feature_shot: sling,     feature_points: 100,  end_shot: turnaround, arrival_points: 30000}
      neptune: {fuel: 120, legs: [1, 2, 3], feature_shot: lower_pop, feature_points: 200,  end_shot: top_pop,    arrival_points: 35000}
      pluto:   {fuel: 136, legs: [1, 2, 3], feature_shot: spinner,   feature_points: 250,  end_shot: standup,    arrival_points: 40000}

checklists:
  planets_visited:
    items: planets
    argument: planet
    tick_events: planet_reached
    clear_events: tour_restarted
    ticked_lights: l_(item)

cycles:
  planet_pointer:
    values: planets
    skip: planets_visited
    step_events: point_further_out, planet_reached{not timed_out}
    reset_events: ball_began, tour_restarted, sun_window_opened, planet_reached{timed_out}

mode_vars:
  legs: (device.lookups.planets.legs)
  feature_shot: (device.lookups.planets.feature_shot)
  end_shot: (device.lookups.planets.end_shot)
  fuel_goal: (device.lookups.planets.fuel)
  fuel_needed: (current_player.fuel_goal - current_player.fuel if current_player.fuel < current_player.fuel_goal else 0)

event_player:
  planet_select_began{not current_player.destination and device.checklists.planets_visited.complete}: tour_restarted
  progress_resumed{current_player.destination}: announce_destination
  announce_destination:
    destination_set: {planet: (current_player.destination), number: (device.lookups.planets.number)}
  progress_resumed{phase == "fuelling" or phase == "ready"}: begin_fuelling
  progress_resumed{phase == "launch"}: launch_mission
  normal_play_began: forget_destination
  sun_window_opened: forget_destination
  ball_over{not current_player.saved_phase or current_player.saved_phase == "sun_window"}: forget_destination

variable_player:
  planet_select_began{current_player.destination}: &point_at_destination
    planet_pointer: {action: set, string: (current_player.destination)}
  planet_reached: *point_at_destination
  forget_destination:
    destination: {action: set, string: ""}
    fuel: {action: set, int: 0}

show_player:
  "{current_player.phase != 'planet_select' and current_player.destination}":
    flash: {show_tokens: {lights: "l_{current_player.destination}"}, speed: 4, priority: 1}

sound_player:
  destination_set:
    voice: {mercury: 510, venus: 511, mars: 512, jupiter: 513, saturn: 514, uranus: 515, neptune: 516, pluto: 517}
    pick: planet

backbox:
  words:
    drop: the drop targets
    lower_pop: the lower pops
    standup: the star standups
    top_lane: the top lanes
    top_pop: the top pop
    sling: the slings
    spinner: the spinner
    turnaround: the Turnaround
