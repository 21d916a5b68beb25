"""The media controller's side of the monitor: what it knows, and how it is drawn."""
