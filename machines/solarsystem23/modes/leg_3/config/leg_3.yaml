#config_version=6
# SS-53, SS-54: for 60 s the feature shot pays and builds the Mission Bonus. The End Shot lands the ship, for the
# planet's points and that bonus. If time runs out the ship still arrives, without the bonus or the pops' boost.

mode:
  start_events: leg_began{leg == 3}
  stop_events: planet_reached, ball_over
  priority: 230

timers:
  leg_3: {start_value: 60, direction: down, start_running: true}

counters:
  end_shots:
    count_events: hit_end_shot
    count_complete_value: current_player.end_shot_goal
    events_when_complete: end_shot_made

mode_vars:
  phase: leg_3
  leg_seconds: (device.timers.leg_3.seconds)
  end_shot_goal: 1
  end_shots_needed: (current_player.end_shot_goal - device.counters.end_shots.value)

event_player:
  hit_feature_shot:
    mission_bonus_grew: {points: (device.lookups.planets.feature_points * multiplier)}
  end_shot_made:
    planet_reached:
      planet: (current_player.destination)
      points: (device.lookups.planets.arrival_points * current_player.multiplier + current_player.mission_bonus)
      timed_out: false
  timer_leg_3_complete:
    planet_reached:
      planet: (current_player.destination)
      points: (device.lookups.planets.arrival_points * (1 + current_player.quests_running))
      timed_out: true
  timer_leg_3_tick{ticks % 14 == 13}:  # with 55, 41, 27 and 13 s left
    end_shot_reminder: {end_shot: (current_player.end_shot)}

cabinet_player:
  mission_bonus_grew: {points: points, source: feature_shot}
  planet_reached: {points: points, source: arrival, big: true}

variable_player:
  mission_bonus_grew:
    mission_bonus: points

show_player:
  timer_leg_3_tick{ticks == 10}:
    turnaround_y_to_g{current_player.end_shot == "turnaround"}: {speed: 2, priority: 300}
    rings_on_top_pop{current_player.end_shot == "top_pop"}: {priority: 300}
    rings_on_standups{current_player.end_shot == "standup"}: {priority: 300}

sound_player:
  mode_leg_3_started:
    voice: {drop: 552, lower_pop: 553, standup: 554, top_lane: 555, top_pop: 556, sling: 557, spinner: 558}
    pick: feature_shot
  mission_bonus_grew: {effect: 42}
  end_shot_reminder: {voice: {turnaround: 560, top_pop: 561, standup: 562}, pick: end_shot}
  planet_reached{timed_out}: {music: rocket, voice: 519}
  planet_reached{not timed_out}: {music: rocket, voice: 505}

backbox:
  words: {arrival: Planet reached}
  objectives:
    - &leg_3
      when: end_shots_needed > 1
      heading: "Leg 3 to {destination}"
      text: "Shoot {end_shot} {end_shots_needed} times to land"
      shots: "{end_shot}"
      hint: "First build the bonus at {feature_shot}"
      figures: {Mission Bonus: "{mission_bonus:,}"}
      timer: leg_seconds
      rounded: down
    - {<<: *leg_3, when: "", text: "Shoot {end_shot} to land"}
