#config_version=6
# SS-11, SS-35: a light runs up and down the saucer's values, and the saucer pays ten times the one that is lit.
# It also starts any side quests that are lit.

mode:
  start_events: ball_will_start
  stop_events: skill_shot_ended, ball_over
  priority: 390

shots:
  skill_saucer: {switch: s_saucer}

cycles:
  skill_saucer_lamp:
    values: [1, 2, 3, 4, 5, 4, 3, 2]
    every: [2100ms, 300ms, 300ms, 300ms, 300ms, 300ms, 300ms, 300ms]
    reset_events: ball_began
    start_events: ball_served

mode_vars:
  skill_saucer: (20000 * current_player.skill_saucer_lamp)

event_player:
  skill_saucer_hit:
    skill_shot_made:
      shot: saucer
      points: (current_player.skill_saucer)
      starts_quests: (current_player.phase == "normal" and current_player.quests_qualified > 0)

cabinet_player:
  skill_saucer_hit: {points: current_player.skill_saucer, big: true, claim: true}

show_player:  # MPF's flash is on for 1 s and off for 1 s, so speed 10 is 100 ms of each
  mode_skill_shot_saucer_started:
    flash: {key: ten_times, show_tokens: {lights: l_saucer_10x}, speed: 10}
  cycle_skill_saucer_lamp_stepped:
    flash{value == 1}: {key: value, show_tokens: {lights: l_saucer_2000}, speed: 3.3333}
    on{value > 1}: {key: value, show_tokens: {lights: "l_saucer_{2000 * value}"}}

backbox:
  words: {skill_shot_saucer: Saucer skill shot}
