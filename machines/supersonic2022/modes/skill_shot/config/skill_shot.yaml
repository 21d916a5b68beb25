#config_version=6
# SU-12 to SU-16: each ball opens with the lane of its own number flashing. It pays 5,000. From the first hit on the
# star rollover that climbs by 10 every 10 ms, for 5 s. A flight left by the last ball then resumes, or a number boards
# one. The switches that leave the skill shot running are under skill_shot_ignores in the cabinet mode.

mode:
  start_events: ball_will_start
  stop_events: skill_shot_ended, ball_over
  priority: 390

timers:
  climb:
    end_value: 100
    tick_interval: 50ms  # how often the displays change; the award itself is exact
    control_events:
      - {event: skill_shot_climb_began, action: start}
  plunge:
    start_running: true
    control_events:
      - {event: hit_playfield, action: stop}

mode_vars:
  phase: skill_shot
  skill_shot_lane: ((current_player.ball - 1) % 5 + 1)
  skill_shot_value: (5000 + device.timers.climb.ms // 10 * 10)
  skill_shot_climbing: 0

event_player:
  ball_began:
    skill_shot_began: {lane: (current_player.skill_shot_lane)}
  timer_plunge_tick{ticks % 35 == 5}:
    player_awaited: {number: (current_player.number)}
  hit_top_rollover{not ends_skill_shot and not current_player.skill_shot_climbing}: skill_shot_climb_began
  hit_number{which == current_player.skill_shot_lane}:
    skill_shot_made: {points: (current_player.skill_shot_value)}
  hit_number{not current_player.flight}:
    flight_boarding: {flight: (which)}
  hit_playfield{ends_skill_shot}:
    resume_flight{current_player.flight}: {}
    enter_lobby: {}
  enter_lobby{not current_player.flight}: lobby_began

cabinet_player:
  hit_top_rollover: {claim: not ends_skill_shot}
  hit_number{which == current_player.skill_shot_lane}: {points: current_player.skill_shot_value, big: true, claim: true}
  hit_number{which != current_player.skill_shot_lane}: {points: 100, source: numbers, claim: true}

variable_player:
  skill_shot_climb_began:
    skill_shot_climbing: 1

show_player:  # MPF's flash is on for 1 s and off for 1 s, so speed 5 is 200 ms of each
  skill_shot_began:
    skill_shot: {}
    flash: {show_tokens: {lights: "l_number_{lane}"}, speed: 6.6667, priority: 1}

sound_player:
  skill_shot_began: {music: lobby}
  player_awaited: {voice: 409-412, pick: number - 1}

backbox:
  objectives:
    - heading: Skill shot
      text: "Plunge into lane {skill_shot_lane}"
      shots: "number_{skill_shot_lane}"
      hint: The star at the top makes the value climb
      figures: {Skill shot: "{skill_shot_value:,}"}
