#config_version=6
# SU-48, SU-49: for 30 s the pops, the spinner and the bank's rubber pay far more, unless a leg or an excursion has paid
# for the hit. It also raises the multiplier. The shaking has a mode of its own.

mode:
  start_events: turbulence_began
  stop_events: turbulence_ended, ball_over
  priority: 200

timers:
  turbulence: {start_value: 30, direction: down, start_running: true}

mode_vars:
  air: turbulent
  turbulence_seconds: (device.timers.turbulence.seconds)

event_player:
  mode_turbulence_started: raise_multiplier
  hit_pop{not claimed}:
    frenzy_hit: {tag: pop, points: (1000 * multiplier), source: turbulence}
  hit_bank_rubber{not claimed}:
    frenzy_hit: {tag: bank_rubber, points: (2500 * multiplier), source: turbulence}
  hit_spinner{not claimed}:
    frenzy_hit: {tag: spinner, points: (500 * multiplier), source: turbulence}
  timer_turbulence_complete: turbulence_ended

cabinet_player:
  hit_pop: {claim: true}
  hit_bank_rubber: {claim: true}
  hit_spinner: {claim: true}
  frenzy_hit{source == "turbulence"}: points

show_player:
  mode_turbulence_started:
    pops_chase: {priority: 51}  # above an excursion's

sound_player:
  mode_turbulence_started:
    - {effect: 13, restart: true}
    - {effect: 22, loop: true}
    - {voice: 444-451, pick: machine.captain - 1, priority: 7}
  frenzy_hit{source == "turbulence" and tag != "spinner"}: {effect: 39}
  turbulence_ended: {stop: 22, voice: 459, priority: 7}

backbox:
  captions:
    mode_turbulence_started: {text: Turbulence, detail: Shoot the pops and the spinner, tone: warning}
