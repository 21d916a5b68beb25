#config_version=6
# SU-22, SU-23: boarding takes 2.5 s, in which each further number pays a bonus.

mode:
  start_events: flight_boarding
  stop_events: leg_began, ball_over
  priority: 220

mode_vars:
  phase: boarding

event_player:
  mode_boarding_started: begin_next_leg|2500ms
  hit_number:
    boarding_bonus_paid: {points: (10000 * multiplier)}
  hit_leg:
    later_leg_hit: {leg: (leg)}

cabinet_player:
  hit_number: {claim: true}
  boarding_bonus_paid: points

sound_player:
  boarding_bonus_paid: {effect: 7}

backbox:
  objectives:
    - heading: "Flight {flight} is boarding"
      text: Hit numbers for a boarding bonus
      shots: number
      hint: Then take off at the left lane
