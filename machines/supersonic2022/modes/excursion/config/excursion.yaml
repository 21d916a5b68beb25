#config_version=6
# SU-41 to SU-44: the reward for landing all five flights.

mode:
  code: machines.supersonic2022.modes.excursion.code.excursion.Excursion
  start_events: ball_will_start
  priority: 380

mode_settings:
  announcements: [8151ms, 2705ms, 5101ms, 4751ms, 4356ms, 7944ms]  # for a player's first excursion, second, ...
  closing: 5s
  # `pays` is by switch tag. Points are multiplied unless `flat`, and replace the usual ones unless `on_top`.
  # A `big` award gets a show on the displays.
  phases:
    - shot: numbers
      lasts: 15s
      pays:
        number: {points: 10000}
    - shot: left_lane
      lasts: 15s
      pays:
        left_lane: {points: 10000}
    - shot: spinner
      lasts: 15s
      pays:
        spinner: {points: 2500}
        centre_rollover: {points: 2000, on_top: true}
    - shot: drop_targets
      lasts: 15s
      resets_bank_after: 500ms
      pays:
        drop: {points: 10000, flat: true}
        bank_rubber: {points: 15000, big: true, in_turbulence: false}
    - shot: saucer
      lasts: 15s
      pays:
        saucer: {points: 50000, big: true, on_top: true}
