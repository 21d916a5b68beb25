#config_version=6
# The table's geometry, for the lamp sweeps, the desktop's ball and picture, and MPF Monitor (see docs/desktop.md).
# It is a likeness, not a survey. x runs from 0 (left) to 1 (right) and y from 0 (top) to 1; sizes are in inches.

switches:
  s_outhole: {x: 0.465, y: 0.95}
  s_sling_left: {x: 0.2325, y: 0.7444}
  s_sling_right: {x: 0.6975, y: 0.7444}
  s_pop_left: {x: 0.305, y: 0.2575}
  s_pop_right: {x: 0.56, y: 0.2575}
  s_pop_bottom: {x: 0.4325, y: 0.3375}
  s_top_rollover: {x: 0.4225, y: 0.04}
  s_number_1: {x: 0.2225, y: 0.15}
  s_number_2: {x: 0.3225, y: 0.15}
  s_number_3: {x: 0.4225, y: 0.15}
  s_number_4: {x: 0.5225, y: 0.15}
  s_number_5: {x: 0.6225, y: 0.15}
  s_left_lane_1: {x: 0.055, y: 0.265}
  s_left_lane_2: {x: 0.055, y: 0.315}
  s_left_lane_3: {x: 0.055, y: 0.365}
  s_left_lane_4: {x: 0.055, y: 0.415}
  s_left_lane_5: {x: 0.055, y: 0.465}
  s_centre_1: {x: 0.355, y: 0.565}
  s_centre_2: {x: 0.465, y: 0.5225}
  s_centre_3: {x: 0.575, y: 0.565}
  s_centre_4: {x: 0.395, y: 0.625}
  s_centre_5: {x: 0.535, y: 0.625}
  s_in_lanes: {x: 0.136, y: 0.74}
  s_out_lane_left: {x: 0.054, y: 0.75}
  s_out_lane_right: {x: 0.876, y: 0.75}
  s_bank_rubber: {x: 0.16, y: 0.4388}
  s_drop_1: {x: 0.2128, y: 0.3877}
  s_drop_2: {x: 0.1964, y: 0.4133}
  s_drop_3: {x: 0.18, y: 0.4388}
  s_drop_4: {x: 0.1636, y: 0.4642}
  s_drop_5: {x: 0.1472, y: 0.4898}
  s_spinner: {x: 0.8675, y: 0.3525}
  s_saucer: {x: 0.75, y: 0.2075}

lights:
  l_number_1: {x: 0.2225, y: 0.0975}
  l_number_2: {x: 0.3225, y: 0.0975}
  l_number_3: {x: 0.4225, y: 0.0975}
  l_number_4: {x: 0.5225, y: 0.0975}
  l_number_5: {x: 0.6225, y: 0.0975}
  l_left_lane_1: {x: 0.055, y: 0.265}
  l_left_lane_2: {x: 0.055, y: 0.315}
  l_left_lane_3: {x: 0.055, y: 0.365}
  l_left_lane_4: {x: 0.055, y: 0.415}
  l_left_lane_5: {x: 0.055, y: 0.465}
  l_centre_1: {x: 0.355, y: 0.565}
  l_centre_2: {x: 0.465, y: 0.5225}
  l_centre_3: {x: 0.575, y: 0.565}
  l_centre_4: {x: 0.395, y: 0.625}
  l_centre_5: {x: 0.535, y: 0.625}
  l_bonus_1: {x: 0.4075, y: 0.7775}
  l_bonus_2: {x: 0.465, y: 0.7775}
  l_bonus_3: {x: 0.5225, y: 0.7775}
  l_bonus_4: {x: 0.4075, y: 0.7488}
  l_bonus_5: {x: 0.465, y: 0.7488}
  l_bonus_6: {x: 0.5225, y: 0.7488}
  l_bonus_7: {x: 0.4075, y: 0.72}
  l_bonus_8: {x: 0.465, y: 0.72}
  l_bonus_9: {x: 0.5225, y: 0.72}
  l_bonus_10: {x: 0.4275, y: 0.685}
  l_bonus_20: {x: 0.5025, y: 0.685}
  l_top_lanes: {x: 0.565, y: 0.0625}
  l_jet_stream: {x: 0.085, y: 0.565}
  l_spinner: {x: 0.83, y: 0.4375}
  l_gate_open: {x: 0.815, y: 0.6575}
  l_opens_gate: {x: 0.3225, y: 0.195}
  l_bonus_5x: {x: 0.305, y: 0.655}
  l_bonus_3x: {x: 0.7375, y: 0.2625}
  l_bonus_2x: {x: 0.7175, y: 0.3025}
  l_bonus_1x: {x: 0.6975, y: 0.3425}
  l_top_pops: {x: 0.305, y: 0.2575}
  l_bottom_pop: {x: 0.4325, y: 0.3375}
  l_special_left: {x: 0.054, y: 0.705}
  l_special_right: {x: 0.876, y: 0.705}
  l_shoot_again: {x: 0.465, y: 0.8113}
  l_right_standups: {x: 0.72, y: 0.5825}
  l_centre_standup: {x: 0.49, y: 0.4838}
  l_bank_extra_ball: {x: 0.245, y: 0.48}
  l_bank_special: {x: 0.27, y: 0.44}

desktop:
  gravity: 31  # a ball that rolls on a slope of 6.5 degrees
  flippers: [{at: [0.2975, 0.865], length: 2.85}, {at: [0.6325, 0.865], length: 2.85}]
  plunger: {at: [0.954, 0.935], weakest: 49.3, strongest: 62}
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
    # The arch and the sides
    - {points: [[0.99, 0.9507], [0.99, 0.0075, 9.40], [0.0125, 0.0075, 8], [0.0125, 0.855]]}
    # The shooter lane, with a gap for the return gate
    - {points: [[0.9175, 0.9507], [0.9175, 0.84]]}
    - {points: [[0.9175, 0.7825], [0.9175, 0.2132]]}
    # Between the jet stream and the pops
    - kind: block
      points: [[0.1, 0.5], [0.1, 0.1525, 6], [0.1725, 0.1222], [0.1725, 0.175],
               [0.1375, 0.2075], [0.1375, 0.305], [0.2175, 0.365], [0.1975, 0.3763],
               [0.1175, 0.5]]
    # Top lane guides
    - {points: [[0.2725, 0.1303], [0.2725, 0.17]], radius: 0.14}
    - {points: [[0.3725, 0.1303], [0.3725, 0.17]], radius: 0.14}
    - {points: [[0.4725, 0.1303], [0.4725, 0.17]], radius: 0.14}
    - {points: [[0.5725, 0.1303], [0.5725, 0.17]], radius: 0.14}
    # The saucer's hood and the spinner lane
    - kind: block
      points: [[0.6725, 0.1725], [0.6725, 0.1403], [0.8175, 0.0875, 0.5], [0.8175, 0.37],
               [0.81, 0.37], [0.805, 0.1825, 1.05], [0.695, 0.1825, 1.05], [0.69, 0.22]]
    # Behind the right standups
    - {points: [[0.9175, 0.4447], [0.8615, 0.4698], [0.9075, 0.585], [0.9075, 0.61], [0.865, 0.6475], [0.9175, 0.655]], kind: block}
    # Behind the centre standup
    - {points: [[0.4675, 0.425], [0.5, 0.4075], [0.5375, 0.43]], kind: block}
    # Above the left outlane
    - {points: [[0.0125, 0.6], [0.07, 0.6475], [0.0125, 0.655]], kind: block}
    # Behind the slings
    - {points: [[0.1825, 0.72], [0.1825, 0.7638], [0.2825, 0.7987]], kind: block, radius: 0.2}
    - {points: [[0.7475, 0.72], [0.7475, 0.7638], [0.6475, 0.7987]], kind: block, radius: 0.2}
    # Return lanes
    - {points: [[0.09, 0.69], [0.09, 0.7821, 1.6], [0.292, 0.8528]]}
    - {points: [[0.84, 0.69], [0.84, 0.7821, 1.6], [0.638, 0.8528]]}
    # Rubbers with a switch behind them
    - {points: [[0.1425, 0.2125], [0.1425, 0.3]], kind: rubber, radius: 0.15, switch: s_in_lanes}
    - kind: rubber
      radius: 0.13
      switch: s_bank_rubber
      click_at: [0.13, 0.38]
      points: [[0.2, 0.3775], [0.12, 0.5]]

  slings:
    - {switch: s_sling_left, coil: c_sling_left, points: [[0.1825, 0.72], [0.2825, 0.7987]], speed: 36}
    - {switch: s_sling_right, coil: c_sling_right, points: [[0.6475, 0.7987], [0.7475, 0.72]], speed: 36}

  posts:
    - {at: [0.094, 0.6875], radius: 0.2}
    - {at: [0.836, 0.6875], radius: 0.2}
    - {at: [0.814, 0.37], radius: 0.2}
    - {at: [0.2175, 0.365], radius: 0.2}
    - {at: [0.11, 0.5025], radius: 0.2}
    - {at: [0.8615, 0.4698], radius: 0.2}

  one_way_gates:
    - {points: [[0.9175, 0.2132], [0.985, 0.1807]], bounce: 0.45}
    - {points: [[0.1125, 0.075], [0.1725, 0.1222]], bounce: 0.29}

  diverters:
    - {output: gate, hinge: [0.9175, 0.84], released: [0.9175, 0.7825], energised: [0.8375, 0.78]}

  pops:
    - {switch: s_pop_left, coil: c_pop_left}
    - {switch: s_pop_right, coil: c_pop_right}
    - {switch: s_pop_bottom, coil: c_pop_bottom}

  rollovers:
    - {switch: s_top_rollover, star: true}
    - {switch: s_number_1}
    - {switch: s_number_2}
    - {switch: s_number_3}
    - {switch: s_number_4}
    - {switch: s_number_5}
    - {switch: s_left_lane_1, star: true}
    - {switch: s_left_lane_2, star: true}
    - {switch: s_left_lane_3, star: true}
    - {switch: s_left_lane_4, star: true}
    - {switch: s_left_lane_5, star: true}
    - {switch: s_centre_1, star: true}
    - {switch: s_centre_2, star: true}
    - {switch: s_centre_3, star: true}
    - {switch: s_centre_4, star: true}
    - {switch: s_centre_5, star: true}
    - {switch: s_in_lanes}
    - {switch: s_in_lanes, at: [0.794, 0.74]}
    - {switch: s_out_lane_left}
    - {switch: s_out_lane_right}

  drop_targets:
    - {switch: s_drop_1, facing: 108, width: 0.85, color: "#f4f6ff", reset: c_drop_reset}
    - {switch: s_drop_2, facing: 108, width: 0.85, color: "#f4f6ff", reset: c_drop_reset}
    - {switch: s_drop_3, facing: 108, width: 0.85, color: "#f4f6ff", reset: c_drop_reset}
    - {switch: s_drop_4, facing: 108, width: 0.85, color: "#f4f6ff", reset: c_drop_reset}
    - {switch: s_drop_5, facing: 108, width: 0.85, color: "#f4f6ff", reset: c_drop_reset}

  standups:
    - {switch: s_number_5, at: [0.8886, 0.5677], facing: 259, width: 1.20, color: "#ffe066"}
    - {switch: s_number_4, at: [0.8739, 0.5308], facing: 259, width: 1.20, color: "#ffe066"}
    - {switch: s_number_3, at: [0.8592, 0.494], facing: 259, width: 1.20, color: "#ffe066"}
    - {switch: s_number_1, at: [0.501, 0.433], facing: 188, width: 1.25, color: "#ffe066"}

  spinners:
    - {switch: s_spinner, facing: 180, width: 1.7, color: "#ff5a5f"}

  kickers:
    - {switch: s_saucer, coil: c_saucer, direction: 201, speed: 24, catches_below: 100}

  inserts:
    - {light: l_number_1, color: "#ffe066", text: "1"}
    - {light: l_number_2, color: "#ffe066", text: "2"}
    - {light: l_number_3, color: "#ffe066", text: "3"}
    - {light: l_number_4, color: "#ffe066", text: "4"}
    - {light: l_number_5, color: "#ffe066", text: "5"}
    - {light: l_left_lane_1, color: "#5cb8ff", text: "1", shape: star, size: 0.62}
    - {light: l_left_lane_2, color: "#5cb8ff", text: "2", shape: star, size: 0.62}
    - {light: l_left_lane_3, color: "#5cb8ff", text: "3", shape: star, size: 0.62}
    - {light: l_left_lane_4, color: "#5cb8ff", text: "4", shape: star, size: 0.62}
    - {light: l_left_lane_5, color: "#5cb8ff", text: "5", shape: star, size: 0.62}
    - {light: l_centre_1, color: "#ff8a3d", text: "1", shape: star, size: 0.7}
    - {light: l_centre_2, color: "#ff8a3d", text: "2", shape: star, size: 0.7}
    - {light: l_centre_3, color: "#ff8a3d", text: "3", shape: star, size: 0.7}
    - {light: l_centre_4, color: "#ff8a3d", text: "4", shape: star, size: 0.7}
    - {light: l_centre_5, color: "#ff8a3d", text: "5", shape: star, size: 0.7}
    - {light: l_number_5, at: [0.8336, 0.5727], color: "#ffe066", text: "5", size: 0.45}
    - {light: l_number_4, at: [0.8189, 0.5358], color: "#ffe066", text: "4", size: 0.45}
    - {light: l_number_3, at: [0.8042, 0.499], color: "#ffe066", text: "3", size: 0.45}
    - {light: l_number_1, at: [0.495, 0.4575], color: "#ffe066", text: "1", size: 0.45}
    - {light: l_bonus_1, color: "#ffb84a", text: "1", size: 0.46}
    - {light: l_bonus_2, color: "#ffb84a", text: "2", size: 0.46}
    - {light: l_bonus_3, color: "#ffb84a", text: "3", size: 0.46}
    - {light: l_bonus_4, color: "#ffb84a", text: "4", size: 0.46}
    - {light: l_bonus_5, color: "#ffb84a", text: "5", size: 0.46}
    - {light: l_bonus_6, color: "#ffb84a", text: "6", size: 0.46}
    - {light: l_bonus_7, color: "#ffb84a", text: "7", size: 0.46}
    - {light: l_bonus_8, color: "#ffb84a", text: "8", size: 0.46}
    - {light: l_bonus_9, color: "#ffb84a", text: "9", size: 0.46}
    - {light: l_bonus_10, color: "#ffe066", text: "10", size: 0.56}
    - {light: l_bonus_20, color: "#ffe066", text: "20", size: 0.56}
    - {light: l_top_lanes, color: "#5fdc8b", text: "3,000", shape: pill, size: 0.34}
    - {light: l_jet_stream, color: "#5cb8ff", shape: arrow, facing: -25, size: 0.62}
    - {light: l_jet_stream, at: [0.465, 0.58], color: "#5cb8ff", text: "JET", size: 0.58}
    - {light: l_spinner, color: "#ff5a5f", shape: arrow, facing: 22, size: 0.62}
    - {light: l_gate_open, color: "#5fdc8b", text: "GATE", shape: pill, size: 0.3}
    - {light: l_opens_gate, color: "#5fdc8b", text: "GATE", shape: pill, size: 0.3}
    - {light: l_bonus_5x, color: "#5fdc8b", text: "5X", size: 0.55}
    - {light: l_bonus_3x, color: "#5fdc8b", text: "5X", size: 0.55}
    - {light: l_bonus_2x, color: "#5fdc8b", text: "3X", size: 0.55}
    - {light: l_bonus_1x, color: "#5fdc8b", text: "2X", size: 0.55}
    - {light: l_top_pops, color: "#ffe066", shape: cap, size: 0.8}
    - {light: l_top_pops, at: [0.56, 0.2575], color: "#ffe066", shape: cap, size: 0.8}
    - {light: l_bottom_pop, color: "#ffe066", shape: cap, size: 0.8}
    - {light: l_special_left, color: "#ff5a5f", text: "SP", size: 0.46}
    - {light: l_special_right, color: "#ff5a5f", text: "SP", size: 0.46}
    - {light: l_shoot_again, color: "#ff5a5f", text: "SHOOT AGAIN", shape: pill, size: 0.36}
    - {light: l_right_standups, color: "#5fdc8b", text: "3,000", shape: pill, size: 0.32}
    - {light: l_centre_standup, color: "#5fdc8b", text: "3,000", shape: pill, size: 0.32}
    - {light: l_bank_extra_ball, color: "#ff8a3d", text: "EB"}
    - {light: l_bank_special, color: "#ff5a5f", text: "SP"}

  entrances:
    - {switch: s_left_lane_5, at: [0.13, 0.605], facing: -38}
    - {switch: s_spinner, at: [0.8, 0.465], facing: 28}
    - {switch: s_saucer, at: [0.68, 0.38], facing: 14}

  shots:
    jet stream: [s_left_lane_5]
    spinner: [s_spinner]
    saucer: [s_saucer]
    drop targets: [s_drop_1, s_drop_2, s_drop_3, s_drop_4, s_drop_5]
    number 1: [s_number_1]
    standups: [s_number_3, s_number_4, s_number_5]

  look:
    title: Supersonic 2022
    floor: ["#0b2148", "#14508a"]
    plastic: "#1c4f8c"
    accent: "#ff7a59"
    secondary: "#6fd3ff"
    apron: [[0, 0.855], [0.0125, 0.855], [0.41, 0.965], [0.52, 0.965], [0.9175, 0.8725], [0.9175, 1], [0, 1]]
    rings:
      - [[0.465, 0.58], 2.3]
      - [[0.4325, 0.285], 4.3]
    stripes:
      - {points: [[0.6, 0.5], [0.67, 0.4], [0.75, 0.2075]], radius: 0.55}
      - {points: [[0.24, 0.6525], [0.055, 0.5575, 3], [0.055, 0.225]], radius: 0.55}
      - {points: [[0.68, 0.56], [0.8675, 0.41, 3], [0.8675, 0.225]], radius: 0.55}
    decals:
      - color: "#e8f1ff"
        opacity: 0.2
        points: [[0.465, 0.465], [0.4425, 0.52, 8], [0.4375, 0.575, 3], [0.39, 0.675, 8],
                 [0.31, 0.755, 1], [0.31, 0.7825], [0.44, 0.7925], [0.465, 0.86],
                 [0.49, 0.7925], [0.62, 0.7825], [0.62, 0.755, 1], [0.54, 0.675, 8],
                 [0.4925, 0.575, 3], [0.4875, 0.52, 8]]
      - color: "#ff7a59"
        opacity: 0.6
        points: [[0.31, 0.7625], [0.31, 0.7825], [0.34, 0.785], [0.34, 0.7275]]
      - color: "#ff7a59"
        opacity: 0.6
        points: [[0.62, 0.7625], [0.62, 0.7825], [0.59, 0.785], [0.59, 0.7275]]
    lettering:
      - {text: "JET STREAM", at: [0.17, 0.6162], size: 0.44, turn: -45}
      - {text: "LANDING", at: [0.665, 0.4075], size: 0.44, turn: 73}
      - {text: "CRUISE", at: [0.7575, 0.4975], size: 0.44, turn: 57}
