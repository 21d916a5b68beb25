#config_version=6
# SS-48 to SS-55: from launch to arrival. Each `next_leg` begins the next of the planet's legs, which is a mode.

mode:
  start_events: launch_mission
  stop_events: planet_reached, ball_over
  priority: 220

cycles:
  leg:
    values: (device.lookups.planets.legs)
    step_events: next_leg

timers:
  since_last_hit:  # for Cryo Sleep, where a hit late in Leg 1 counts too
    start_value: 3
    direction: down
    control_events:
      - {event: hit_playfield, action: restart}

mode_vars:
  resumes_as: launch
  leg: 0
  pop_tally: 0
  pop_boost: 0
  mission_bonus: 0

event_player:
  cycle_leg_stepped:
    leg_began:
      leg: (value)
      planet: (current_player.destination)
      feature_shot: (current_player.feature_shot)
      end_shot: (current_player.end_shot)
