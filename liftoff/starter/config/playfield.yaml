#config_version=6
# The desktop table and the simulator's. x runs from 0 (left) to 1 (right) and y from 0 (top) to 1; sizes are in inches.

switches:
  s_outhole: {x: 0.465, y: 0.95}
  s_sling_left: {x: 0.25, y: 0.75}
  s_sling_right: {x: 0.68, y: 0.75}
  s_pop_left: {x: 0.36, y: 0.3}
  s_pop_right: {x: 0.6, y: 0.3}
  s_top_lane_1: {x: 0.365, y: 0.16}
  s_top_lane_2: {x: 0.48, y: 0.16}
  s_top_lane_3: {x: 0.595, y: 0.16}
  s_out_lane_left: {x: 0.05, y: 0.775}
  s_out_lane_right: {x: 0.88, y: 0.775}
  s_in_lane_left: {x: 0.135, y: 0.7475}
  s_in_lane_right: {x: 0.795, y: 0.7475}
  s_drop_1: {x: 0.1047, y: 0.4498}
  s_drop_2: {x: 0.0778, y: 0.4814}
  s_drop_3: {x: 0.0509, y: 0.513}
  s_saucer: {x: 0.8, y: 0.42}

lights:
  l_top_lane_1: {x: 0.365, y: 0.11}
  l_top_lane_2: {x: 0.48, y: 0.11}
  l_top_lane_3: {x: 0.595, y: 0.11}
  l_saucer: {x: 0.74, y: 0.48}
  l_shoot_again: {x: 0.465, y: 0.8113}

desktop:
  flippers: [{at: [0.2975, 0.865]}, {at: [0.6325, 0.865]}]
  plunger: {at: [0.954, 0.935], weakest: 52, strongest: 70}
  outhole: {switch: s_outhole, coil: c_outhole}

  walls:
    # The plunger's tip, the apron, the arch and the shooter lane
    - {points: [[0.9175, 0.9507], [0.99, 0.9507]]}
    - {points: [[0.0125, 0.855], [0.41, 0.965]]}
    - {points: [[0.9175, 0.8725], [0.52, 0.965]]}
    - {points: [[0.99, 0.9507], [0.99, 0.0075, 8], [0.0125, 0.0075, 8], [0.0125, 0.855]]}
    - {points: [[0.9175, 0.9507], [0.9175, 0.19]]}
    # Top lane guides
    - {points: [[0.3075, 0.135], [0.3075, 0.185]], kind: rubber, radius: 0.22}
    - {points: [[0.4225, 0.135], [0.4225, 0.185]], kind: rubber, radius: 0.22}
    - {points: [[0.5375, 0.135], [0.5375, 0.185]], kind: rubber, radius: 0.22}
    - {points: [[0.6525, 0.135], [0.6525, 0.185]], kind: rubber, radius: 0.22}
    # Behind the drop bank, and above the right lanes
    - {points: [[0.0125, 0.36], [0.098, 0.43], [0.0125, 0.5325]], kind: block}
    - {points: [[0.9175, 0.54], [0.85, 0.6], [0.9175, 0.62]], kind: block}
    # Return lanes, and behind the slings
    - {points: [[0.0875, 0.6975], [0.0875, 0.7812, 1.6], [0.292, 0.8528]]}
    - {points: [[0.8425, 0.6975], [0.8425, 0.7812, 1.6], [0.638, 0.8528]]}
    - {points: [[0.19, 0.7], [0.19, 0.765], [0.27, 0.795]], kind: block}
    - {points: [[0.74, 0.7], [0.74, 0.765], [0.66, 0.795]], kind: block}

  slings:
    - {switch: s_sling_left, coil: c_sling_left, points: [[0.193, 0.7], [0.273, 0.795]], speed: 30}
    - {switch: s_sling_right, coil: c_sling_right, points: [[0.657, 0.795], [0.737, 0.7]], speed: 30}
  posts:
    - {at: [0.0925, 0.695], radius: 0.18}
    - {at: [0.8375, 0.695], radius: 0.18}
  one_way_gates:
    - {points: [[0.9175, 0.19], [0.9825, 0.1575]]}
  pops:
    - {switch: s_pop_left, coil: c_pop_left}
    - {switch: s_pop_right, coil: c_pop_right}
  rollovers:
    - {switch: s_top_lane_1}
    - {switch: s_top_lane_2}
    - {switch: s_top_lane_3}
    - {switch: s_out_lane_left}
    - {switch: s_out_lane_right}
    - {switch: s_in_lane_left}
    - {switch: s_in_lane_right}
  drop_targets:
    - {switch: s_drop_1, facing: 113, width: 1.15, color: "#ffe066", reset: c_drop_reset}
    - {switch: s_drop_2, facing: 113, width: 1.15, color: "#ffe066", reset: c_drop_reset}
    - {switch: s_drop_3, facing: 113, width: 1.15, color: "#ffe066", reset: c_drop_reset}
  kickers:
    - {switch: s_saucer, coil: c_saucer, direction: 335, speed: 45, catches_below: 70}
  inserts:
    - {light: l_top_lane_1, color: "#6fd3ff", text: "1"}
    - {light: l_top_lane_2, color: "#6fd3ff", text: "2"}
    - {light: l_top_lane_3, color: "#6fd3ff", text: "3"}
    - {light: l_saucer, color: "#ffb84a", shape: arrow, facing: 25}
    - {light: l_shoot_again, color: "#ff5a5f", text: "SHOOT AGAIN", shape: pill, size: 0.36}

  shots:  # what the autoplayer aims at
    saucer: [s_saucer]
    drop targets: [s_drop_1, s_drop_2, s_drop_3]
    top lanes: [s_top_lane_1, s_top_lane_2, s_top_lane_3]

  look:
    title: My table
    floor: ["#12424a", "#081c2a"]
    plastic: "#1f6670"
    accent: "#ffb84a"
    secondary: "#6fd3ff"
    apron: [[0, 0.855], [0.0125, 0.855], [0.41, 0.965], [0.52, 0.965], [0.9175, 0.8725], [0.9175, 1], [0, 1]]
