#config_version=6
# SS-45, SS-46: each spin loads one unit of fuel. With letters to spend, the Turnaround chooses the planet again.

mode:
  start_events: begin_fuelling{current_player.fuel_needed}
  stop_events: fuel_collected{not needed}, planet_select_began, ball_over
  priority: 240

mode_vars:
  phase: fuelling
  resumes_as: fuelling

event_player:
  mode_fuelling_started:
    fuelling_began: {fuel: (current_player.fuel)}
  player_fuel{change > 0}:
    fuel_collected: {fuel: (value), needed: (current_player.fuel_needed)}
  hit_turnaround{device.checklists.turnaround_letters.count}: planet_select_began

cabinet_player:
  hit_spinner: {points: 1000 * multiplier, claim: true}
  hit_turnaround: {claim: device.checklists.turnaround_letters.count}

variable_player:
  hit_spinner:
    fuel: 1

show_player:
  fuelling_began:
    flash: {key: spinner, show_tokens: {lights: l_spinner}, speed: 2.5}
  mode_fuelling_started:
    flash: {key: planet, show_tokens: {lights: "l_{current_player.destination}"}, speed: 2}

sound_player:
  fuelling_began{fuel}: {voice: 524}
  fuelling_began{not fuel}: {voice: 540}
  fuel_collected: {effect: 37}

backbox:
  objectives:
    - heading: "Fuelling for {destination}"
      text: Shoot the spinner
      shots: spinner
      hint: Each spin loads one unit
      figures: {Fuel needed: "{fuel_needed}"}
