#config_version=6
# Drives the real machine through an RPU board. docs/rpu.md explains each setting.

hardware:
  platform: rpu

rpu:
  # port: /dev/ttyUSB0  # needed only when several Arduino-type adapters are plugged in
  extra_scans: false    # true reads the switches between zero crossings too, which no real machine has proven
  machine_off_event: machine_switched_off

event_player:
  rpu_link_restored{not switched_off}: link_mended
