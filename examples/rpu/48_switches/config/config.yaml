#config_version=6
# A sixth switch strobe. Switch 47 works a sling.
config:
  - ../../common.yaml

rpu:
  sixth_strobe: c7  # or c4, as the machine's schematic says

switches:
  s_sling: {number: 47}

coils:
  c_sling: {number: 11, default_pulse_ms: 42}

autofire_coils:
  sling: {coil: c_sling, switch: s_sling}
