#config_version=6
# SS-37 to SS-40: the quests that started together run on one clock, which stands still outside normal play.

mode:
  start_events: quests_started
  stop_events: quests_ended, ball_over
  priority: 205

timers:
  quests:
    start_value: 20 + 10 * current_player.quests_qualified  # 30 s for one, up to 60 s for four
    direction: down
    start_running: true
    control_events:
      - {event: planet_select_began, action: pause}
      - {event: normal_play_began, action: start}

mode_vars:
  quests_running: (count)
  quest_seconds: (device.timers.quests.seconds)

event_player:
  timer_quests_complete:
    quests_ended: {count: (current_player.quests_running)}

sound_player:
  quests_ended: {effect: 70, music: normal}

backbox:
  objectives:
    - when: phase == "normal"
      heading: Side quests
      text: "Most shots score {multiplier}X"
      shots: turnaround
      hint: Shoot the Turnaround to take the multiplier on a mission
      timer: quest_seconds
      rounded: down
