#config_version=6
modes: []
