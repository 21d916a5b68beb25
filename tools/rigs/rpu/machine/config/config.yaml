#config_version=6
# A machine with a little of everything and none of Liftoff's code.

hardware:
  platform: rpu

mpf:
  report_crashes: never

game:
  balls_per_game: 1

switches:
  s_start: {number: 5, tags: start}
  s_pop: {number: 11}
  s_target: {number: 25, tags: playfield_active}
  s_outhole: {number: 32}
  s_last: {number: 39}
  s_self_test: {number: self_test}

coils:
  c_first: {number: 0, default_pulse_ms: 25}
  c_pop: {number: 2, default_pulse_ms: 33}
  c_outhole: {number: 10, default_pulse_ms: 33}
  c_last: {number: 14, default_pulse_ms: 100}

digital_outputs:
  gate: {number: c4, type: driver}
  coins: {number: c5, type: driver}
  flippers: {number: c6, type: driver, enable_events: ball_started, disable_events: ball_will_end}
  spare: {number: c7, type: driver}

autofire_coils:
  pop: {coil: c_pop, switch: s_pop}

lights:
  l_first: {number: 0}
  l_middle: {number: 30}
  l_last: {number: 59}

segment_displays:
  player_1: {number: 0, size: 6, update_method: stack}
  credit_ball: {number: 4, size: 6, update_method: stack}

ball_devices:
  bd_outhole:
    ball_switches: s_outhole
    eject_coil: c_outhole
    eject_timeouts: 500ms
    entrance_count_delay: 50ms
    exit_count_delay: 50ms
    tags: trough, home, drain

playfields:
  playfield: {default_source_device: bd_outhole, tags: default}
