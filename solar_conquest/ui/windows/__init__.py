"""The windows that open over the table. Each is built once, set up by `begin` and brought up to date by `refresh`."""
