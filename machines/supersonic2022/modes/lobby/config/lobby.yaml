#config_version=6
# SU-21: between flights, a number boards its flight.

mode:
  start_events: lobby_began
  stop_events: flight_boarding, ball_over
  priority: 220

mode_vars:
  phase: lobby

event_player:
  hit_number:
    flight_boarding: {flight: (which)}

sound_player:
  mode_lobby_started: {music: lobby}

backbox:
  objectives:
    - heading: Departure lounge
      text: Hit a number to board its flight
      shots: "number_{device.checklists.flights_landed.next}"
      hint: "Flight {device.checklists.flights_landed.next} has yet to land. All five win an excursion"
