#config_version=6
# The monitor alone, filling the screen at its own resolution. The game goes on without it.
config:
  - window.yaml

window:
  width: 1280  # used only if `fullscreen` is false
  height: 720
  fullscreen: auto
  show_cursor: false

mpf-mc:
  backbox:
    beside_playfield: false
  config_collections:
    full_screen: liftoff.backbox.monitor.full_screen

bcp:
  connections:
    local_display:
      type: liftoff.backbox.feed.link.CabinetLink
      exit_on_close: false
