#config_version=6
# SU-35, SU-40: the saucer holds the ball for 5 s. Frequent flier follows, or after the fifth flight an excursion.

mode:
  start_events: flight_landed
  stop_events: frequent_flier_began, excursion_announced, ball_over
  priority: 230

mode_vars:
  phase: landed

event_player:
  mode_landed_started:
    frequent_flier_began{landed < 5}|5s: {}
    excursion_announced{landed == 5}|5s: {trip: (device.lookups.trips.row)}

cabinet_player:
  frequent_flier_began: {eject: saucer, after: 100ms}

backbox:
  objectives:
    - when: flights_landed
      heading: Landed
      text: Get ready to hit number 1
      hint: The frequent flier super jackpot comes next
    - heading: All five flights landed
      text: You have won an excursion!
      hint: Five frenzies follow, starting with the numbers
