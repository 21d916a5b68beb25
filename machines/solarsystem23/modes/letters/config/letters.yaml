#config_version=6
# SS-13, SS-16, SS-17: G-A-L-A-X-Y. The lanes show the letters still needed, and each new one lights its twin in the
# Turnaround, where Planet Select spends them.

mode:
  start_events: ball_will_start
  priority: 155

checklists:
  lane_letters:
    items:
      g: s_top_lane_g
      a1: s_top_lane_a
      l: s_top_lane_l
      a2: s_a_rollover
      x: s_in_lane_left, s_out_lane_left
      y: s_in_lane_right, s_out_lane_right
    spells: GALAXY
    argument: letter
    ticked_argument: collected
    tick_events: hit_letter
    clear_events: quest_qualified{quest == "passengers"}
    events_when_complete: letters_completed
    unticked_lights: l_lane_(item)
  turnaround_letters:
    items: [g, a1, l, a2, x, y]
    spells: GALAXY
    argument: letter
    ticked_argument: earned
    tick_events: letter_lit
    untick_events: letter_spent
    ticked_lights: l_turnaround_(item)

event_player:
  hit_letter{not claimed}:
    letter_collected{not collected}: {letter: (letter)}
    letter_repeated{collected}: {letter: (letter)}
  hit_letter{not collected}:
    letter_lit: {letter: (letter)}

cabinet_player:
  hit_letter{in_skill_shot and not claimed}: {points: 5000, bonus: 1, claim: true}
  hit_letter{not claimed}: {points: (100 if collected else 500) * multiplier, bonus: 1}

show_player:
  letter_lit:
    new_letter: {show_tokens: {first: "l_turnaround_{letter}", second: "l_lane_{letter}"}, loops: 0, priority: 1}
  planet_select_began: {new_letter: stop}
  letters_completed:
    flash: {show_tokens: {lights: lane_letter}, speed: 10, loops: 14, priority: 2}

sound_player:
  letter_collected: {effect: 39}
  letter_repeated: {effect: 40}
