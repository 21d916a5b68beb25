#config_version=6
# SS-41, SS-43, SS-46: the Turnaround holds the ball and spends its letters. Each after the first aims one planet on.

mode:
  start_events: planet_select_began
  stop_events: destination_set, ball_over
  priority: 250

mode_vars:
  phase: planet_select
  resumes_as: ("fuelling" if current_player.destination else "")  # the mission that was being swapped for another

event_player:
  mode_planet_select_started:
    spend_letter{device.checklists.turnaround_letters.count}: {}
    set_course{not device.checklists.turnaround_letters.count}|1s: {}
  spend_letter:
    letter_spent: {letter: (device.checklists.turnaround_letters.first), planet: (current_player.planet_pointer)}
  checklist_turnaround_letters_unticked{count}: spend_next_letter|1500ms
  checklist_turnaround_letters_unticked{not count}: set_course|1s
  spend_next_letter: point_further_out, spend_letter
  set_course: announce_destination, begin_fuelling

cabinet_player:
  mode_planet_select_started: {hold: turnaround}
  letter_spent: 2000 * current_player.multiplier
  set_course: {points: 3000 * current_player.multiplier, big: true, eject: turnaround}

variable_player:
  set_course:
    destination: {action: set, string: (current_player.planet_pointer)}

show_player:
  "{current_player.planet_pointer}":
    flash: {show_tokens: {lights: "l_{current_player.planet_pointer}"}, speed: 1.3333}
  letter_spent:
    flash_color:
      show_tokens: {lights: "l_turnaround_{letter}", color: ("808080" if settings.dim_level == 2 else "555555")}
      speed: 6.667
      loops: 3

sound_player:
  letter_spent: {effect: 13}

backbox:
  objectives:
    - heading: Planet Select
      text: "Setting course for {planet_pointer}"
      hint: Each letter after the first moves one planet on
