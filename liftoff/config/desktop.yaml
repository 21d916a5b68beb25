#config_version=6
hardware:
  platform: desktop
