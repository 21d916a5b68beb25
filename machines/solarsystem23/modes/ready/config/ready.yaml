#config_version=6
# SS-47: with the tanks full, one drop target is left standing, and that launches the ship.

mode:
  start_events: fuel_collected{not needed}, begin_fuelling{not current_player.fuel_needed}
  stop_events: launch_mission, ball_over
  events_when_started: ready_began
  priority: 240

mode_vars:
  phase: ready
  resumes_as: ready

event_player:
  hit_drop: launch_mission

cabinet_player:
  ready_began: {stage: random}

show_player:
  ready_began:
    rings_on_bank: {priority: 300}

sound_player:
  ready_began: {voice: 509, music: rocket}

backbox:
  objectives:
    - heading: "Ready for {destination}"
      text: Hit the standing drop target
      shots: drop
      hint: The tanks are full, and that target launches the ship
