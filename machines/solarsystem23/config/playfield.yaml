#config_version=6
# The table's geometry, for the lamp sweeps, the desktop's ball and picture, and MPF Monitor (see docs/desktop.md).
# It is a likeness, not a survey. x runs from 0 (left) to 1 (right) and y from 0 (top) to 1; sizes are in inches.

switches:
  s_outhole: {x: 0.465, y: 0.95}
  s_sling_left: {x: 0.0525, y: 0.6025}
  s_sling_right: {x: 0.8775, y: 0.5875}
  s_pop_top: {x: 0.703, y: 0.1565}
  s_pop_left: {x: 0.495, y: 0.3955}
  s_pop_right: {x: 0.6375, y: 0.383}
  s_top_lane_g: {x: 0.43, y: 0.28}
  s_top_lane_a: {x: 0.5375, y: 0.28}
  s_top_lane_l: {x: 0.645, y: 0.28}
  s_a_rollover: {x: 0.8525, y: 0.275}
  s_centre_rollover: {x: 0.51, y: 0.54}
  s_out_lane_left: {x: 0.05, y: 0.775}
  s_out_lane_right: {x: 0.88, y: 0.775}
  s_mid_lane_left: {x: 0.126, y: 0.7475}
  s_mid_lane_right: {x: 0.804, y: 0.7475}
  s_in_lane_left: {x: 0.2025, y: 0.765}
  s_in_lane_right: {x: 0.7275, y: 0.765}
  s_drop_black: {x: 0.1341, y: 0.433}
  s_drop_yellow: {x: 0.1064, y: 0.4615}
  s_drop_blue: {x: 0.07866, y: 0.4899}
  s_drop_red: {x: 0.05093, y: 0.5184}
  s_standup_blue: {x: 0.8955, y: 0.5126}
  s_standup_yellow: {x: 0.8772, y: 0.467}
  s_standup_black: {x: 0.8589, y: 0.4214}
  s_spinner: {x: 0.333, y: 0.3159}
  s_saucer: {x: 0.4385, y: 0.141}
  s_turnaround: {x: 0.055, y: 0.2712}

lights:
  l_spinner: {x: 0.355, y: 0.365}
  l_sun: {x: 0.51, y: 0.4825}
  l_turnaround_g: {x: 0.055, y: 0.2225}
  l_turnaround_a1: {x: 0.055, y: 0.1775}
  l_turnaround_l: {x: 0.1425, y: 0.1725}
  l_turnaround_a2: {x: 0.1475, y: 0.225}
  l_turnaround_x: {x: 0.1625, y: 0.2775}
  l_turnaround_y: {x: 0.1875, y: 0.33}
  l_lane_g: {x: 0.43, y: 0.23}
  l_lane_a1: {x: 0.5375, y: 0.23}
  l_lane_l: {x: 0.645, y: 0.23}
  l_lane_a2: {x: 0.85, y: 0.23}
  l_lane_x: {x: 0.2025, y: 0.7}
  l_lane_y: {x: 0.7275, y: 0.7}
  l_mercury: {x: 0.18, y: 0.5175}
  l_venus: {x: 0.2665, y: 0.5506}
  l_mars: {x: 0.353, y: 0.5726}
  l_jupiter: {x: 0.4395, y: 0.5836}
  l_saturn: {x: 0.526, y: 0.5836}
  l_uranus: {x: 0.6125, y: 0.5725}
  l_neptune: {x: 0.699, y: 0.5504}
  l_pluto: {x: 0.7855, y: 0.5173}
  l_bonus_20: {x: 0.398, y: 0.6694}
  l_bonus_30: {x: 0.465, y: 0.6537}
  l_bonus_40: {x: 0.532, y: 0.6694}
  l_bonus_6: {x: 0.5512, y: 0.7051}
  l_bonus_8: {x: 0.5088, y: 0.7354}
  l_bonus_2: {x: 0.4213, y: 0.7354}
  l_bonus_4: {x: 0.3788, y: 0.7051}
  l_bonus_10: {x: 0.465, y: 0.6975}
  l_bonus_2x: {x: 0.36, y: 0.767}
  l_bonus_3x: {x: 0.43, y: 0.774}
  l_bonus_4x: {x: 0.5, y: 0.774}
  l_bonus_5x: {x: 0.57, y: 0.767}
  l_shoot_again: {x: 0.465, y: 0.8113}
  l_out_lane_left: {x: 0.05, y: 0.7325}
  l_special_left: {x: 0.05, y: 0.82}
  l_extra_ball_left: {x: 0.13, y: 0.68}
  l_spot_target: {x: 0.175, y: 0.6575}
  l_out_lane_right: {x: 0.88, y: 0.7325}
  l_special_right: {x: 0.88, y: 0.82}
  l_extra_ball_right: {x: 0.8, y: 0.68}
  l_saucer_10000: {x: 0.3992, y: 0.0923}
  l_saucer_8000: {x: 0.4549, y: 0.0891}
  l_saucer_6000: {x: 0.506, y: 0.1008}
  l_saucer_4000: {x: 0.5378, y: 0.1239}
  l_saucer_2000: {x: 0.5412, y: 0.1519}
  l_saucer_10x: {x: 0.5153, y: 0.1768}

desktop:
  lights_out: gi_off
  gravity: 31  # a ball that rolls on a slope of 6.5 degrees
  flippers: [{at: [0.2975, 0.865]}, {at: [0.6325, 0.865]}]
  plunger: {at: [0.954, 0.935], weakest: 47.5, strongest: 54}
  outhole: {switch: s_outhole, coil: c_outhole}

  walls:
    # The plunger's tip
    - {points: [[0.9175, 0.9507], [0.99, 0.9507]]}
    # Rubbers above the outlanes
    - {points: [[0.019, 0.65], [0.019, 0.6975]], kind: rubber, radius: 0.14}
    - {points: [[0.911, 0.65], [0.911, 0.6975]], kind: rubber, radius: 0.14}
    # The apron
    - {points: [[0.0125, 0.855], [0.41, 0.965]]}
    - {points: [[0.9175, 0.8725], [0.52, 0.965]]}
    # The arch, which runs on between the Turnaround and the spinner
    - {points: [[0.99, 0.9507], [0.99, 0.0075, 7.5], [0.19, 0.0075, 5.5], [0.19, 0.2297, 6], [0.2795, 0.341]]}
    # The shooter lane
    - {points: [[0.9175, 0.9507], [0.9175, 0.1995]]}
    # The left side and the Turnaround
    - {points: [[0.0125, 0.855], [0.0125, 0.125, 1.77], [0.19, 0.125, 1.77], [0.19, 0.175]]}
    - kind: block
      points: [[0.0125, 0.29], [0.0975, 0.29], [0.0975, 0.1725], [0.1025, 0.1725],
               [0.1025, 0.29, 6], [0.147, 0.3975], [0.1295, 0.4125], [0.0125, 0.5325]]
    # Between the spinner and the top lanes
    - kind: block
      points: [[0.4195, 0.3357], [0.2845, 0.23, 5], [0.2845, 0.1225, 2.5], [0.309, 0.1042],
               [0.35, 0.1288], [0.33, 0.1838], [0.38, 0.245], [0.385, 0.295]]
    # Top lane guides
    - {points: [[0.485, 0.2525], [0.485, 0.3]], kind: rubber, radius: 0.22}
    - {points: [[0.59, 0.2525], [0.59, 0.3]], kind: rubber, radius: 0.22}
    # Between the top lanes and the A rollover
    - {points: [[0.695, 0.2325], [0.785, 0.2525], [0.76, 0.305], [0.695, 0.305]], kind: block}
    # Behind the standups
    - {points: [[0.9175, 0.3], [0.915, 0.33, 5], [0.8565, 0.388], [0.9175, 0.54]], kind: block}
    # Behind the slings
    - {points: [[0.0125, 0.565], [0.0875, 0.64], [0.0125, 0.655]], kind: block}
    - {points: [[0.9175, 0.525], [0.8425, 0.65], [0.9175, 0.665]], kind: block}
    # Return lanes
    - {points: [[0.0875, 0.6975], [0.0875, 0.7812, 1.6], [0.292, 0.8528]]}
    - {points: [[0.8425, 0.705], [0.8425, 0.7812, 1.6], [0.638, 0.8528]]}
    - {points: [[0.165, 0.7125], [0.165, 0.76]]}
    - {points: [[0.245, 0.7475], [0.2825, 0.7987]], kind: rubber, radius: 0.18}
    - {points: [[0.765, 0.7125], [0.765, 0.76]]}
    - {points: [[0.685, 0.7475], [0.6475, 0.7987]], kind: rubber, radius: 0.18}

  slings:
    - {switch: s_sling_left, coil: c_sling_left, points: [[0.015, 0.565], [0.09, 0.64]], speed: 36}
    - {switch: s_sling_right, coil: c_sling_right, points: [[0.84, 0.65], [0.915, 0.525]], speed: 36}

  posts:
    - {at: [0.0925, 0.695], radius: 0.18}
    - {at: [0.165, 0.7125], radius: 0.18}
    - {at: [0.8375, 0.7025], radius: 0.18}
    - {at: [0.765, 0.7125], radius: 0.18}
    - {at: [0.2795, 0.341], radius: 0.17}
    - {at: [0.4195, 0.3357], radius: 0.17}
    - {at: [0.147, 0.3975], radius: 0.17}

  one_way_gates:
    - {points: [[0.9175, 0.1995], [0.985, 0.1718]], bounce: 0.46}
    - {points: [[0.3085, 0.0319], [0.309, 0.1042]], bounce: 0.10}

  pops:
    - {switch: s_pop_top, coil: c_pop_top}
    - {switch: s_pop_left, coil: c_pop_left}
    - {switch: s_pop_right, coil: c_pop_right}

  rollovers:
    - {switch: s_top_lane_g}
    - {switch: s_top_lane_a}
    - {switch: s_top_lane_l}
    - {switch: s_a_rollover}
    - {switch: s_centre_rollover, star: true}
    - {switch: s_out_lane_left}
    - {switch: s_out_lane_right}
    - {switch: s_mid_lane_left}
    - {switch: s_mid_lane_right}
    - {switch: s_in_lane_left}
    - {switch: s_in_lane_right}

  drop_targets:
    - {switch: s_drop_black, facing: 116, width: 1.15, color: "#4a5068", reset: c_drop_reset, knock_down: c_drop_black}
    - {switch: s_drop_yellow, facing: 116, width: 1.15, color: "#ffe066", reset: c_drop_reset, knock_down: c_drop_yellow}
    - {switch: s_drop_blue, facing: 116, width: 1.15, color: "#3d8bff", reset: c_drop_reset, knock_down: c_drop_blue}
    - {switch: s_drop_red, facing: 116, width: 1.15, color: "#ff5a5f", reset: c_drop_reset, knock_down: c_drop_red}

  standups:
    - {switch: s_standup_blue, facing: 259, width: 1.5, color: "#3d8bff"}
    - {switch: s_standup_yellow, facing: 259, width: 1.5, color: "#ffe066"}
    - {switch: s_standup_black, facing: 259, width: 1.5, color: "#4a5068"}

  spinners:
    - {switch: s_spinner, facing: 166, width: 2.2, color: "#ffb84a"}

  kickers:
    - {switch: s_saucer, coil: c_saucer, direction: 153, speed: 15, catches_below: 41}
    - {switch: s_turnaround, coil: c_turnaround, direction: 0, speed: 38, catches_below: 150}

  inserts:
    - {light: l_spinner, color: "#ffb84a", shape: arrow, facing: -10, size: 0.5}
    - {light: l_sun, color: "#ff8a3d", shape: planet, size: 0.85, caption: "SUN"}
    - {light: l_turnaround_g, color: "#5cb8ff", text: "G"}
    - {light: l_turnaround_a1, color: "#5cb8ff", text: "A"}
    - {light: l_turnaround_l, color: "#5cb8ff", text: "L"}
    - {light: l_turnaround_a2, color: "#5cb8ff", text: "A"}
    - {light: l_turnaround_x, color: "#5cb8ff", text: "X"}
    - {light: l_turnaround_y, color: "#5cb8ff", text: "Y"}
    - {light: l_lane_g, color: "#5fdc8b", text: "G"}
    - {light: l_lane_a1, color: "#5fdc8b", text: "A"}
    - {light: l_lane_l, color: "#5fdc8b", text: "L"}
    - {light: l_lane_a2, color: "#5fdc8b", text: "A"}
    - {light: l_lane_x, color: "#5fdc8b", text: "X"}
    - {light: l_lane_y, color: "#5fdc8b", text: "Y"}
    - {light: l_mercury, color: "#cfc4b6", shape: planet, size: 0.42, caption: "MERCURY"}
    - {light: l_venus, color: "#f0c878", shape: planet, size: 0.52, caption: "VENUS"}
    - {light: l_mars, color: "#f0703c", shape: planet, size: 0.46, caption: "MARS"}
    - {light: l_jupiter, color: "#e8b080", shape: planet, size: 0.68, caption: "JUPITER"}
    - {light: l_saturn, color: "#f2dc9c", shape: planet, size: 0.56, caption: "SATURN"}
    - {light: l_uranus, color: "#93e6ee", shape: planet, size: 0.54, caption: "URANUS"}
    - {light: l_neptune, color: "#5b8cff", shape: planet, size: 0.54, caption: "NEPTUNE"}
    - {light: l_pluto, color: "#d9b8f0", shape: planet, size: 0.4, caption: "PLUTO"}
    - {light: l_bonus_20, color: "#ffe066", text: "20", size: 0.55}
    - {light: l_bonus_30, color: "#ffe066", text: "30", size: 0.55}
    - {light: l_bonus_40, color: "#ffe066", text: "40", size: 0.55}
    - {light: l_bonus_6, color: "#5cb8ff", text: "6", size: 0.55}
    - {light: l_bonus_8, color: "#5cb8ff", text: "8", size: 0.55}
    - {light: l_bonus_2, color: "#5cb8ff", text: "2", size: 0.55}
    - {light: l_bonus_4, color: "#5cb8ff", text: "4", size: 0.55}
    - {light: l_bonus_10, color: "#ffb84a", text: "10", size: 0.72}
    - {light: l_bonus_2x, color: "#5fdc8b", text: "2X"}
    - {light: l_bonus_3x, color: "#5fdc8b", text: "3X"}
    - {light: l_bonus_4x, color: "#5fdc8b", text: "4X"}
    - {light: l_bonus_5x, color: "#5fdc8b", text: "5X"}
    - {light: l_shoot_again, color: "#ff5a5f", text: "SHOOT AGAIN", shape: pill, size: 0.36}
    - {light: l_out_lane_left, color: "#ffe066", text: "10K", size: 0.48}
    - {light: l_special_left, color: "#ff5a5f", text: "SP", size: 0.46}
    - {light: l_extra_ball_left, color: "#ff8a3d", text: "EB", size: 0.46}
    - {light: l_spot_target, color: "#5cb8ff", text: "SPOT", size: 0.3, shape: pill}
    - {light: l_out_lane_right, color: "#ffe066", text: "10K", size: 0.48}
    - {light: l_special_right, color: "#ff5a5f", text: "SP", size: 0.46}
    - {light: l_extra_ball_right, color: "#ff8a3d", text: "EB", size: 0.46}
    - {light: l_spot_target, at: [0.755, 0.6575], color: "#5cb8ff", text: "SPOT", size: 0.3, shape: pill}
    - {light: l_saucer_10000, color: "#ffe066", text: "10"}
    - {light: l_saucer_8000, color: "#ffe066", text: "8"}
    - {light: l_saucer_6000, color: "#ffe066", text: "6"}
    - {light: l_saucer_4000, color: "#ffe066", text: "4"}
    - {light: l_saucer_2000, color: "#ffe066", text: "2"}
    - {light: l_saucer_10x, color: "#ff5a5f", text: "10X"}

  entrances:
    - {switch: s_turnaround, at: [0.225, 0.385], facing: -19}
    - {switch: s_spinner, at: [0.37, 0.41], facing: -10}
    - {switch: s_pop_top, at: [0.37, 0.41], facing: -10}
    - {switch: s_saucer, at: [0.8, 0.355], facing: 22}
    - {switch: s_top_lane_a, at: [0.8, 0.355], facing: 22}

  shots:
    turnaround: [s_turnaround]
    spinner: [s_spinner]
    drop targets: [s_drop_red, s_drop_blue, s_drop_yellow, s_drop_black]
    saucer: [s_saucer]
    standups: [s_standup_blue, s_standup_yellow, s_standup_black]

  look:
    title: SolarSystem23
    floor: ["#231a55", "#0a1030"]
    plastic: "#33307e"
    accent: "#ffb84a"
    secondary: "#6fd3ff"
    stars: true
    apron: [[0, 0.855], [0.0125, 0.855], [0.41, 0.965], [0.52, 0.965], [0.9175, 0.8725], [0.9175, 1], [0, 1]]
    rings:
      - [[0.51, 0.4825], 1.5]
      - [[0.51, 0.4825], 3]
      - [[0.51, 0.4825], 4.6]
      - [[0.51, 0.4825], 6.4]
      - [[0.51, 0.4825], 8.4]
      - [[0.465, 0.6975], 1.75]
      - [[0.4385, 0.141], 2.3]
    lettering:
      - {text: "GALAXY", at: [0.1, 0.065], size: 0.62}
      - {text: "TURNAROUND", at: [0.1, 0.0875], size: 0.42}
