#config_version=6
# The monitor, for a table that has a `backbox` mode. docs/backbox.md explains it.

modes:
  - backbox

mc_custom_code:
  - liftoff.backbox.monitor.window.Monitor
