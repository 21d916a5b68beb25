#config_version=6
# What the media controller's window has on the desktop and in a cabinet.

mc_custom_code:
  - liftoff.mpf_ext.patches.mc_exit.CleanExit

displays:
  window: {width: 1280, height: 720, default: true}  # the monitor gives it its own width

kivy_config:
  graphics:
    multisamples: 0  # anti-aliasing triples the cost of a frame in software

bcp:
  connections:
    local_display:
      host: 127.0.0.1

mpf-mc:
  bcp_interface: 127.0.0.1
