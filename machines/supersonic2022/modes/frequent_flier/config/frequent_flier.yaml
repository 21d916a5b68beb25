#config_version=6
# SU-36 to SU-39: for 10 s after a landing, number 1 pays a super jackpot and boards the lowest flight not yet landed.
# It is 10,000 for each whole unit of seconds left x flights landed x multiplier, and 10,000 more.

mode:
  start_events: frequent_flier_began
  stop_events: flight_boarding, frequent_flier_missed, ball_over
  priority: 300

timers:
  frequent_flier: {start_value: 1000, tick_interval: 10ms, direction: down, start_running: true}

mode_vars:
  phase: frequent_flier
  frequent_flier_seconds: (device.timers.frequent_flier.seconds)
  super_jackpot: (10000 + 10000 *
    (device.timers.frequent_flier.ms * device.checklists.flights_landed.count * current_player.multiplier // 1000))

event_player:
  hit_number{which == 1}:
    frequent_flier_collected: {points: (current_player.super_jackpot)}
    flight_boarding: {flight: (device.checklists.flights_landed.next)}
  timer_frequent_flier_complete: frequent_flier_missed, lobby_began

cabinet_player:
  hit_number: {claim: true}
  frequent_flier_collected: {points: points, big: true}

show_player:
  mode_frequent_flier_started: frequent_flier

sound_player:
  mode_frequent_flier_started: {voice: 468, priority: 9}
  frequent_flier_missed: {voice: 469, priority: 9}
  frequent_flier_collected: {effect: 8, voice: 419, priority: 9}

backbox:
  words: {frequent_flier: Super jackpot}
  objectives:
    - heading: Frequent flier
      text: Hit number 1
      shots: number_1
      hint: The sooner you do, the more it pays
      timer: frequent_flier_seconds
      figures: {Super jackpot: "{super_jackpot:,}"}
