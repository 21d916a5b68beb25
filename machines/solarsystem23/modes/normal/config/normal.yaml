#config_version=6
# SS-41: between missions, the Turnaround begins Planet Select.

mode:
  start_events: normal_play_began
  stop_events: planet_select_began, ball_over
  priority: 200

mode_vars:
  phase: normal

event_player:
  hit_turnaround: planet_select_began

cabinet_player:
  hit_turnaround: {claim: true}

sound_player:
  mode_normal_started:
    - {music: normal, when: not current_player.quests_running}
    - {music: side_quest, when: current_player.quests_running}

backbox:
  objectives:
    - heading: Choose a planet
      text: Shoot the Turnaround
      shots: turnaround
      hint: "Next is {planet_pointer}. GALAXY letters take you further out"
