"""All that extends or patches MPF and its media controller (MC)."""
