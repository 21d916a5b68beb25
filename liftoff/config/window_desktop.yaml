#config_version=6
# A window with the drawn playfield on the left and the monitor beside it.
config:
  - window.yaml

window:
  width: 1280
  height: 720
  minimum_width: 640
  minimum_height: 360
  resizable: true

mpf-mc:
  backbox:
    beside_playfield: true

bcp:
  connections:
    local_display:
      type: liftoff.backbox.feed.link.Link
