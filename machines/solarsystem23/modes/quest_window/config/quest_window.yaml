#config_version=6
# SS-32 to SS-36: in normal play, lit quests wait 60 s for the saucer, and 60 s more for each further goal reached.
# Page 33 lets the third top pop or the A rollover start them too. A mission or a lost ball keeps them for later.

mode:
  start_events: offer_quests{current_player.quests_qualified}
  stop_events: quests_started, quest_window_missed, planet_select_began, ball_over
  events_when_started: quest_window_opened
  priority: 210

timers:
  quest_window:
    start_value: 60
    direction: down
    start_running: true
    control_events:
      - {event: quest_qualified, action: add, value: 60}

counters:
  top_pops_to_start:
    count_events: hit_top_pop{settings.quest_start == 1 or settings.quest_start == 3}
    count_complete_value: 3
    events_when_complete: start_quests
  quest_reminders:
    count_events: timer_quest_window_tick{ticks == 30}
    count_complete_value: 1
    events_when_complete: quest_window_reminder

mode_vars:
  quest_window_seconds: (device.timers.quest_window.seconds)

event_player:
  hit_saucer: start_quests
  s_a_rollover_active{settings.quest_start >= 2}: start_quests|0ms  # its letter may light Passengers first
  timer_quest_window_complete: quest_window_missed

show_player:
  quest_window_opened: saucer_calling

sound_player:
  quest_window_reminder: {voice: 508}

backbox:
  objectives:
    - heading: Side quest lit
      text: Shoot the saucer
      shots: saucer
      hint: "Start now for {quests_qualified + 1}X scoring, or light more quests first"
      timer: quest_window_seconds
  captions:
    quest_window_missed: {text: Side quests missed, tone: warning}
