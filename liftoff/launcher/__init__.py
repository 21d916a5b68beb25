"""Runs MPF and its media controller (MC) together, and reports how they ended."""
