#config_version=6
# SU-54 to SU-58: number 2 opens the gate from the right outlane to the shooter lane for 30 s, unless setting 29 is 0.
# With that setting at 2, a second hit locks it open for the ball, and a third for the game. It closes 5 s after use.
# The coil follows gate_opened and gate_closed, in config/wiring.yaml.

mode:
  start_events: ball_will_start
  priority: 108

timers:
  gate:
    direction: down
    control_events:
      - {event: "open_gate{current_player.gate_stage < 2}", action: restart, value: 30}
      - {event: "out_lane_taken{returned}", action: restart, value: 5}
      - {event: gate_locked, action: stop}

mode_vars:
  gate_seconds: (device.timers.gate.seconds)

event_player:
  hit_number{which == 2}: open_gate{settings.return_gate and current_player.gate_stage < 3}
  player_gate_stage{value >= 2}:
    gate_locked: {lasting: ("ball" if value == 2 else "game")}
  player_gate_open{change > 0}: gate_opened
  player_gate_open{change < 0}: gate_closed
  hit_out_lane:
    out_lane_taken: {returned: (which == "right" and current_player.gate_open == 1)}

cabinet_player:
  out_lane_taken{returned}: {await_plunge: true}

variable_player:
  ball_began{current_player.gate_stage == 3}:
    gate_open: {action: set, int: 1}
  open_gate:
    gate_open: {action: set, int: 1}
    gate_stage{settings.return_gate == 2}: 1
  out_lane_taken{returned}:
    gate_stage: {action: set, int: 0}
  timer_gate_complete:
    gate_open: {action: set, int: 0}
  ball_over:
    gate_open: {action: set, int: 0}
    gate_stage{current_player.gate_stage < 3}: {action: set, int: 0}

light_player:
  "{current_player.gate_open}": {l_gate_open: "on"}
  "{settings.return_gate == 1 and not current_player.gate_open}": {l_opens_gate: "on"}
  "{settings.return_gate == 2 and not current_player.gate_stage}": {l_opens_gate: "on"}

show_player:
  "{current_player.gate_seconds > 0 and current_player.gate_seconds <= 5}":
    flash: {show_tokens: {lights: l_gate_open}, speed: 4, priority: 1}
  "{current_player.gate_stage == 1}":
    flash: {show_tokens: {lights: l_opens_gate}, speed: 4}
  "{current_player.gate_stage == 2}":
    flash: {show_tokens: {lights: l_opens_gate}, speed: 10}

sound_player:
  gate_locked: {voice: {ball: 462, game: 463}, pick: lasting, priority: 8}
  out_lane_taken{returned}: {effect: 3}
  out_lane_taken{not returned}: {effect: 4}

backbox:
  captions:
    gate_locked: {text: Gate locked open, tone: good}
