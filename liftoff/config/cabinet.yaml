#config_version=6
# What every table on the shared cabinet has.
config:
  - settings.yaml
  - lamps.yaml

mpf:
  report_crashes: never
  core_modules:
    events: liftoff.mpf_ext.core.events.Events
    mode_controller: liftoff.mpf_ext.core.modes.Modes
    device_manager: liftoff.mpf_ext.core.expressions.Devices
    switch_controller: liftoff.mpf_ext.core.switches.Switches
    show_controller: liftoff.mpf_ext.core.shows.Shows
    placeholder_manager: liftoff.mpf_ext.core.expressions.Expressions
    mode_vars: liftoff.mpf_ext.players.mode_vars.ModeVars
    display_sizes: liftoff.rpu_options.DisplaySizes
    checks: liftoff.cabinet.checks.boot.Checks
  config_players:
    event: liftoff.mpf_ext.players.event_player.EventPlayer
    random_event: liftoff.mpf_ext.devices.chance.RandomEventPlayer
    light: liftoff.mpf_ext.players.lamp_players.LightPlayer
    show: liftoff.mpf_ext.players.lamp_players.ShowPlayer
    cabinet: liftoff.cabinet.player.CabinetPlayer
    cabinet_sound: liftoff.sound.player.SoundPlayer
  device_modules:
    coils: liftoff.cabinet.ball.bank.Coil
    playfields: liftoff.cabinet.ball.playfield.OneBallPlayfield
    lights: liftoff.mpf_ext.devices.light.Light
    timers: liftoff.mpf_ext.devices.timer.Timer
    accruals: liftoff.mpf_ext.devices.chance.Accrual
    achievement_groups: liftoff.mpf_ext.devices.chance.AchievementGroup
    lookups: liftoff.mpf_ext.devices.lookup.Lookup
    checklists: liftoff.mpf_ext.devices.checklist.Checklist
    cycles: liftoff.mpf_ext.devices.cycle.Cycle
  paths:  # the cabinet keeps stored data itself, in the user's data folder
    audits: false
    machine_vars: false

bcp:
  servers:
    url_style: {_delete: true}  # any local program could fire coils through it; --monitor opens it

modes:
  - cabinet
  - displays

game:
  balls_per_game: settings.balls_per_game
  max_players: 4
  start_game_switch_tag: worked_by_the_cabinet
  add_player_switch_tag: worked_by_the_cabinet
  wait_for_empty_playfields_on_ball_start: false

playfields:
  playfield: {tags: default, default_source_device: None}

switches:
  s_self_test: {number: self_test, label: Self-test button}

digital_outputs:
  coin_acceptor: {number: c5, type: driver}  # the lockout coil: energised, it lets coins in
  flipper_relay: {number: c6, type: driver}

segment_displays:  # the scores' size is `digits` under `rpu:`
  score_1: {number: 0, update_method: replace}
  score_2: {number: 1, update_method: replace}
  score_3: {number: 2, update_method: replace}
  score_4: {number: 3, update_method: replace}
  credit_ball: {number: 4, size: 6, update_method: replace}

machine_vars:
  ball_number: {initial_value: 0, persist: false}
  tilted: {initial_value: 0, persist: false}
  awaiting_plunge: {initial_value: 0, persist: false}

player_vars:
  multiplier: {initial_value: 1}
  bonus_multiplier: {initial_value: 1}
  extra_balls: {initial_value: 0}
