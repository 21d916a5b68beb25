#config_version=6
# The monitor, for a table that has a `backbox` mode. docs/backbox.md explains it.

modes:
  - backbox

mc_custom_code:
  - liftoff.backbox.monitor.window.Monitor

mpf-mc:
  widgets:
    monitor: liftoff.backbox.monitor.widget

slides:
  monitor:  # always there, at priority 0
    background_color: "00000000"
    widgets:
      - {type: monitor, part: game, x: 0, y: 0, anchor_x: left, anchor_y: bottom}
      - {type: monitor, part: displays, x: 0, y: 632, anchor_x: left, anchor_y: bottom}
