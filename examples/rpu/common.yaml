#config_version=6
# A small game in stock MPF, which each example includes. Its numbers are made up and could harm a real machine,
# so its port is the simulated MPU's.

hardware:
  platform: rpu

rpu:
  port: /tmp/rpu

mpf:
  report_crashes: never

bcp:
  servers:
    url_style: {_delete: true}  # any local program could fire coils through it

game:
  balls_per_game: 1

switches:
  s_start: {number: 5, tags: start}
  s_pop: {number: 11}
  s_target: {number: 25, tags: playfield_active}
  s_outhole: {number: 32}

coils:
  c_pop: {number: 8, default_pulse_ms: 33}
  c_outhole: {number: 10, default_pulse_ms: 33}

digital_outputs:
  flipper_relay: {number: c6, type: driver, enable_events: ball_started, disable_events: ball_will_end}

autofire_coils:
  pop: {coil: c_pop, switch: s_pop}

lights:
  l_game_over: {number: 50}

ball_devices:
  bd_outhole:
    ball_switches: s_outhole
    eject_coil: c_outhole
    entrance_count_delay: 100ms
    exit_count_delay: 100ms
    tags: trough, home, drain

playfields:
  playfield: {default_source_device: bd_outhole, tags: default}

light_player:
  mode_attract_started: {l_game_over: on}
  game_started: {l_game_over: off}
