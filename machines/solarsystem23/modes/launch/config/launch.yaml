#config_version=6
# SS-48: lift-off takes 3 s.

mode:
  start_events: launch_mission
  stop_events: next_leg, ball_over
  priority: 230

mode_vars:
  phase: launch

event_player:
  mode_launch_started:
    mission_launched: {planet: (current_player.destination)}
  mission_launched: next_leg|3s

show_player:
  mission_launched:
    rising_band: {priority: 300}

sound_player:
  mission_launched: {effect: 38, music: mission}

backbox:
  objectives:
    - heading: Launch
      text: "Lift-off for {destination}!"
  captions:
    mission_launched: {text: Lift-off, detail: "Bound for {planet}"}
