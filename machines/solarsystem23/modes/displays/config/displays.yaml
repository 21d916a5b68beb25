#config_version=6
config:
  - liftoff/config/modes/displays.yaml

mode_settings:
  scroll_after: 4s
  scroll_step: 250ms
  scroll_every: 4s

  # SS-90. A variable's seconds are rounded up, so "- 1" rounds them down.
  takeovers:
    - where: others
      when: current_player.phase == "normal" and current_player.quests_running
      value: current_player.quest_seconds - 1
    - where: others
      when: current_player.phase == "normal" and current_player.refueling_state != "qualified"
      value: current_player.refueling_goal - current_player.refueling_progress
      after: hit_spinner
      lasting: 5s

    - where: others
      when: current_player.phase == "fuelling"
      value: current_player.fuel_needed
      after: fuel_collected
      lasting: 5s
    - where: others
      when: current_player.phase == "fuelling"
      value: current_player.fuel_needed
      alternating: 2s

    - where: own
      when: current_player.leg == 1
      value: current_player.pop_tally
    - where: own
      when: current_player.leg == 3
      value: current_player.mission_bonus
      after: mission_bonus_grew
      lasting: 2s
    - where: others
      when: current_player.leg_stalled and current_player.multiplier > 1
      value: current_player.multiplier
      style: bouncing
    - where: others
      when: current_player.leg
      value: current_player.leg_seconds - 1

    - where: others
      when: current_player.phase == "sun_window" and current_player.sun_seconds <= 10
      value: current_player.sun_seconds - 1
    - where: others
      when: current_player.phase == "sun_countdown" and current_player.sun_seconds <= 10
      value: current_player.sun_seconds
    - where: own
      when: current_player.phase == "sun_mission" and current_player.sun_jackpot
      value: current_player.sun_jackpot
      after: sun_jackpot_grew
      lasting: 4s
    - where: others
      when: current_player.phase == "sun_mission" and current_player.sun_seconds <= 15
      value: current_player.sun_seconds
