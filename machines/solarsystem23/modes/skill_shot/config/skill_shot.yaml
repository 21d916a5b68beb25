#config_version=6
# SS-8 to SS-12: each ball opens in the dark, with skill shots whose awards keep moving. Each shot is a mode of its own.
# Any switch ends them, except those under skill_shot_ignores in the cabinet mode.

mode:
  start_events: ball_will_start
  stop_events: normal_play_began, progress_resumed, ball_over
  priority: 300

mode_vars:
  phase: skill_shot

event_player:
  ball_began: skill_shot_began
  ball_served: plunge_reminder|2s
  plunge_reminder: plunge_reminder|15s

cabinet_player:
  ball_served: {ignore_bank: 1s}
  skill_shot_ended: {ignore_bank: 0}

show_player:
  mode_skill_shot_started: dark

sound_player:
  plunge_reminder: {voice: 500-503}
  skill_shot_made{not starts_quests}: {effect: 8, voice: 504-507}

backbox:
  objectives:
    - &before_plunge
      when: awaiting_plunge
      heading: Skill shot
      text: Time your plunge
      shots: saucer, turnaround
      hint: Either shot pays what it shows
      figures: {Saucer: "{skill_saucer:,}", Turnaround: "{skill_turnaround:,}"}
    - {<<: *before_plunge, when: "", text: Shoot the saucer or Turnaround}
