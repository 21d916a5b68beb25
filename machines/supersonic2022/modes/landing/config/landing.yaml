#config_version=6
# SU-33 to SU-35: the saucer lands the flight, for the jackpot that the flights mode works out.

mode:
  start_events: leg_began{leg == "landing"}
  stop_events: flight_landed, flight_cancelled, ball_over
  priority: 230

mode_vars:
  phase: landing
  leg_goal: 1
  hits_needed: 1

event_player:
  hit_saucer:
    flight_landed:
      flight: (current_player.flight)
      landed: (current_player.flights_with_this)
      points: (current_player.jackpot)

cabinet_player:
  hit_saucer: {points: current_player.jackpot, source: landing_jackpot, big: true, hold: saucer}

show_player:
  mode_landing_started: saucer_chase

sound_player:
  flight_landed: {effect: 37, voice: 418, priority: 6}

backbox:
  words: {landing_jackpot: Landing jackpot}
  objectives:
    - heading: "Flight {flight}: landing"
      text: Shoot the saucer to land
      shots: saucer
      hint: The multiplier raises the jackpot
      timer: leg_seconds
      figures: {Jackpot: "{jackpot:,}"}
