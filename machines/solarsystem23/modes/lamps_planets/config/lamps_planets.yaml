#config_version=6
# SS-85: planets visited are lit, and the one being flown to flashes.

mode:
  code: machines.solarsystem23.modes.lamps_planets.code.lamps_planets.PlanetLamps
  start_events: ball_will_start
  priority: 100

mode_settings:
  chases:
    planets_outward:
      step: 125ms
      frames: [l_mercury, l_venus, l_mars, l_jupiter, l_saturn, l_uranus, l_neptune, l_pluto]
    planets_inward:
      step: 125ms
      frames: [l_pluto, l_neptune, l_uranus, l_saturn, l_jupiter, l_mars, l_venus, l_mercury]

show_player:
  quest_qualified{quest == "pirate"}:
    planets_outward: {key: qualified, loops: 4, priority: 2}
  quest_qualified{quest == "cargo"}:
    planets_inward: {key: qualified, loops: 4, priority: 2}
