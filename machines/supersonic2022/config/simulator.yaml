# What `liftoff simulate` reports on. A game has reached a feature once it posts the event.
features:
  - {name: Skill shot, event: skill_shot_made}
  - {name: Boarding, event: flight_boarding}
  - {name: Boarding bonus, event: boarding_bonus_paid}
  - {name: "{row} made", each: legs, event: 'leg_made{leg == "{row}"}'}
  - {name: Leg spotted, event: 'leg_made{how == "spotted"}'}
  - {name: Landing, event: flight_landed}
  - {name: Three flights landed, event: 'flight_landed{landed == 3}'}
  - {name: Frequent flier jackpot, event: frequent_flier_collected}
  - {name: Set of numbers, event: set_completed}
  - {name: Drop bank, event: bank_completed}
  - {name: Turbulence, event: turbulence_began}
  - {name: 5X playfield, event: 'multiplier_raised{multiplier == 5}'}
  - {name: Gate return, event: 'out_lane_taken{returned}'}
  - {name: Extra ball, event: extra_ball_won}
  - {name: Special, event: special_won}
  - {name: Excursion, event: excursion_announced}
