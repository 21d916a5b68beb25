#config_version=6
# SS-49, SS-50: for 15 s the pops build a tally. Every 10 of it adds 1 to the multiplier for the rest of the flight.

mode:
  start_events: leg_began{leg == 1}
  stop_events: next_leg, ball_over
  priority: 230

timers:
  leg_1: {start_value: 15, direction: down, start_running: true}

mode_vars:
  phase: leg_1
  leg_seconds: (device.timers.leg_1.seconds)

event_player:
  timer_leg_1_complete: next_leg

variable_player:
  hit_lower_pop:
    pop_tally: 1
  hit_top_pop:
    pop_tally: 3
  next_leg:
    pop_boost: current_player.pop_tally // 10

show_player:
  mode_leg_1_started:
    rings_on_lower_pops: {priority: 300}

sound_player:
  mode_leg_1_started: {voice: 541}
  hit_lower_pop: {effect: 76}
  hit_top_pop: {effect: 77}

backbox:
  objectives:
    - heading: Leg 1
      text: Shoot the pop bumpers
      shots: pop
      hint: A high tally raises the multiplier
      figures: {Pop tally: "{pop_tally}"}
      timer: leg_seconds
      rounded: down
