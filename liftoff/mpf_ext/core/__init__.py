"""Stand-ins for MPF's core modules, which a config names under `mpf: core_modules:`."""
