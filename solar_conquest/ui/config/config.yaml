#config_version=6

window:
  title: Solar Conquest
  width: 1280
  height: 720
  minimum_width: 960
  minimum_height: 540
  exit_on_escape: false

kivy_config:
  kivy:
    exit_on_escape: 0
  input:
    mouse: mouse,disable_multitouch
  graphics:
    multisamples: 0  # the art has soft edges of its own, and multisampling triples the cost of software rendering

mpf-mc:
  fps: 60
  widgets:
    stage: solar_conquest.ui.shell

displays:
  window:  # follows the window's size from here on
    width: 1280
    height: 720

slides:
  table:
    background_color: "00000000"
    widgets:
      - {type: stage, anchor_x: left, anchor_y: bottom}

slide_player:
  table_opened: table

sound_system:
  enabled: false  # Liftoff's mixer plays the sounds
  buffer: 1024
