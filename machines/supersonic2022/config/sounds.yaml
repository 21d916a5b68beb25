#config_version=6
