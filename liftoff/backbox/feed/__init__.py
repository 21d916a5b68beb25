"""MPF's side of the monitor. Nothing here imports Kivy."""

COMMAND = "backbox"  # the BCP command, with `news` (values that changed) and `captions`
CONNECTED = "backbox_connected"  # posted in MPF, with `send`, whenever a monitor needs telling everything
SLIDE = "monitor"  # in liftoff/config/backbox.yaml
