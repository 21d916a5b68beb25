#config_version=6
# SS-51, SS-52, Cryo Sleep: the ship flies for 15 s, but only while the player keeps hitting things. The saucer ends
# it at once. The planet's feature shot pays.

mode:
  start_events: leg_began{leg == 2}
  stop_events: next_leg, ball_over
  priority: 230

timers:
  leg_2:
    start_value: 15
    direction: down
    control_events:
      - {event: "mode_leg_2_started{device.timers.since_last_hit.running}", action: start}
      - {event: hit_playfield, action: start}
      - {event: timer_since_last_hit_complete, action: pause}

mode_vars:
  phase: leg_2
  leg_seconds: (device.timers.leg_2.ticks)
  leg_stalled: (not device.timers.leg_2.running)

event_player:
  timer_leg_2_complete: next_leg
  hit_saucer: next_leg

cabinet_player:
  hit_feature_shot: {points: device.lookups.planets.feature_points * multiplier, source: feature_shot}

sound_player:
  mode_leg_2_started: {voice: 551}

backbox:
  objectives:
    - when: leg_stalled
      heading: Cryo Sleep, stalled
      text: Hit anything to fly on
      shots: "{feature_shot}"
      hint: The saucer wakes the crew at once
      timer: leg_seconds
      rounded: down
    - heading: Cryo Sleep
      text: Keep the ball moving
      shots: "{feature_shot}"
      hint: "Extra points at {feature_shot}. The saucer wakes the crew"
      timer: leg_seconds
      rounded: down
