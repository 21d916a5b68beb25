#config_version=6
# SS-42, SS-44, SS-62: the planets, innermost first. Each has a lamp l_<name>.
# A feature shot or an End Shot is a switch tag from config/wiring.yaml. Its points are times the multiplier.

mode:
  code: machines.solarsystem23.modes.planets.code.planets.Planets
  start_events: ball_will_start
  priority: 320

mode_settings:
  planets:
    mercury: {fuel: 40,  legs: [3],       feature_shot: drop,      feature_points: 1000, end_shot: turnaround, arrival_points: 5000}
    venus:   {fuel: 20,  legs: [3],       feature_shot: lower_pop, feature_points: 200,  end_shot: top_pop,    arrival_points: 10000}
    mars:    {fuel: 20,  legs: [2, 3],    feature_shot: standup,   feature_points: 1000, end_shot: turnaround, arrival_points: 15000}
    jupiter: {fuel: 32,  legs: [2, 3],    feature_shot: top_lane,  feature_points: 1000, end_shot: standup,    arrival_points: 20000}
    saturn:  {fuel: 40,  legs: [1, 2, 3], feature_shot: top_pop,   feature_points: 500,  end_shot: turnaround, arrival_points: 25000}
    uranus:  {fuel: 72,  legs: [1, 2, 3], feature_shot: sling,     feature_points: 100,  end_shot: turnaround, arrival_points: 30000}
    neptune: {fuel: 120, legs: [1, 2, 3], feature_shot: lower_pop, feature_points: 200,  end_shot: top_pop,    arrival_points: 35000}
    pluto:   {fuel: 136, legs: [1, 2, 3], feature_shot: spinner,   feature_points: 250,  end_shot: standup,    arrival_points: 40000}
