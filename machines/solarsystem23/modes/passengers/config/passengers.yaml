#config_version=6
# SS-30, Welcoming Passengers Aboard: every letter switch pays this in place of its own points, and lights its letter
# in the Turnaround even if its lane is already collected.

mode:
  start_events: quests_started{device.checklists.quests_lit.passengers}
  stop_events: quests_ended, ball_over
  priority: 260

mode_vars:
  passengers_state: running

event_player:
  hit_letter:
    passenger_boarded: {letter: (letter)}
    letter_lit{collected and not earned}: {letter: (letter)}

cabinet_player:
  hit_letter: {points: 3000 * multiplier, big: true, bonus: 2, claim: true}

show_player:
  mode_passengers_started:
    flash: {show_tokens: {lights: lane_letter}, speed: 10}

sound_player:
  passenger_boarded: {effect: 63}
