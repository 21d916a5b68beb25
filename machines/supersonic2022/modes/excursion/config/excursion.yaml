#config_version=6
# SU-42, SU-43: five frenzies in turn, the reward for landing all five flights.

mode:
  start_events: timer_announcement_complete
  stop_events: excursion_closing, ball_over
  priority: 250

lookups:
  frenzies:  # The shot is a switch tag. Its points take the place of the usual ones, unless they are `on_top`
    row: current_player.excursion_shot
    shots: frenzy_shot
    rows:
      numbers:      {frenzy_shot: number,    points: 10000, multiplied: true,  on_top: false, lasts: 15s}
      left_lane:    {frenzy_shot: left_lane, points: 10000, multiplied: true,  on_top: false, lasts: 15s}
      spinner:      {frenzy_shot: spinner,   points: 2500,  multiplied: true,  on_top: false, lasts: 15s}
      drop_targets: {frenzy_shot: drop,      points: 10000, multiplied: false, on_top: false, lasts: 15s}
      saucer:       {frenzy_shot: saucer,    points: 50000, multiplied: true,  on_top: true,  lasts: 15s}

cycles:
  excursion_shot:
    values: frenzies
    loop: false
    step_events: mode_excursion_started, timer_frenzy_complete

timers:
  frenzy:
    direction: down
    control_events:
      - {event: excursion_phase_began, action: restart, value: device.lookups.frenzies.lasts}

mode_vars:
  phase: excursion
  excursion_shot: ""
  excursion_phase: (device.lookups.frenzies.number)
  excursion_seconds: (device.timers.frenzy.seconds)

event_player:
  cycle_excursion_shot_stepped:
    excursion_phase_began: {number: (current_player.excursion_phase), shot: (value)}
  cycle_excursion_shot_ended: excursion_closing
  hit_frenzy_shot:
    frenzy_hit:
      tag: (device.lookups.frenzies.frenzy_shot)
      points: (device.lookups.frenzies.points * (multiplier if device.lookups.frenzies.multiplied else 1))
      source: excursion
  hit_centre_rollover{current_player.excursion_shot == "spinner"}:
    frenzy_hit: {tag: centre_rollover, points: (2000 * multiplier), source: excursion}
  hit_bank_rubber{current_player.excursion_shot == "drop_targets" and not mode.turbulence.active}:
    frenzy_hit: {tag: bank_rubber, points: (15000 * multiplier), source: excursion}

cabinet_player:
  excursion_phase_began{shot == "drop_targets"}: {reset_bank: true, after: 500ms}
  hit_frenzy_shot: {claim: not device.lookups.frenzies.on_top}
  hit_bank_rubber{current_player.excursion_shot == "drop_targets"}: {claim: not mode.turbulence.active}
  frenzy_hit{source == "excursion"}: {points: points, big: tag == "saucer" or tag == "bank_rubber"}

show_player:
  excursion_phase_began:
    climb: {speed: 0.7, loops: 0, priority: 50}
    pops_chase: {}
    numbers_chase{shot == "numbers"}: {key: shot}
    left_lane_chase{shot == "left_lane"}: {key: shot}
    flash{shot == "spinner"}: {key: shot, show_tokens: {lights: l_spinner}, speed: 2}
    bank_chase{shot == "drop_targets"}: {key: shot}
    saucer_chase{shot == "saucer"}: {key: shot}

sound_player:
  excursion_phase_began: {voice: 471-475, pick: number - 1, priority: 6}
  frenzy_hit{source == "excursion"}:
    - {effect: 39, when: tag != "spinner"}
    - {voice: 419, priority: 4, when: tag == "saucer"}

backbox:
  words:
    numbers: the numbers
    left_lane: the left lane
    spinner: the spinner
    drop_targets: the drop targets
    saucer: the saucer
  objectives:
    - heading: "Excursion: frenzy {excursion_phase}"
      text: "Shoot {excursion_shot}"
      shots: "{device.lookups.frenzies.frenzy_shot}"
      hint: Hit it as often as you can
      timer: excursion_seconds
