#config_version=6
# SS-9, SS-56: normal play follows the skill shot, unless the player's last ball cut a mission short.
# Each mode of a mission says, in `resumes_as`, where a later ball takes it up again.

mode:
  start_events: ball_will_start
  priority: 190

event_player:
  skill_shot_ended{not current_player.saved_phase}: begin_normal_play
  skill_shot_ended{current_player.saved_phase}: resume_progress|0ms  # once the hit has scored
  begin_normal_play:
    normal_play_began: {quests_running: (current_player.quests_running)}
  resume_progress:
    progress_resumed: {phase: (current_player.saved_phase)}

variable_player:
  resume_progress:
    saved_phase: {action: set, string: ""}
  ball_over:
    saved_phase: {action: set, string: (current_player.resumes_as if settings.save_progress else "")}
  ball_over{settings.save_progress and current_player.sun_earned}:
    saved_phase: {action: set, string: sun_window}

backbox:
  captions:
    progress_resumed: {text: Mission resumed, tone: secondary}
