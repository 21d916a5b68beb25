#config_version=6
# SU-5, SU-47: the ring of five star rollovers. In calm air they pay by the sets of numbers, with two bonus steps for the
# digit of the flight in progress and one for a flight that has landed. In wind they pay 1,000, with no steps.

mode:
  start_events: ball_will_start
  priority: 114

event_player:
  hit_centre_rollover{not claimed}:
    centre_rollover_scored: {air: (current_player.air), sets: (current_player.sets)}

cabinet_player:
  hit_centre_rollover{not claimed and current_player.air == "calm"}:
    points: (1000 * current_player.sets or 100) * multiplier
    bonus: 2 if which == current_player.flight else 1 if landed else 0
  hit_centre_rollover{not claimed and current_player.air != "calm"}: 1000 * multiplier

sound_player:
  centre_rollover_scored:
    - {effect: 18, when: air == "calm" and sets}
    - {effect: 35, when: air == "calm" and not sets}
    - {effect: 21, when: air == "windy"}
