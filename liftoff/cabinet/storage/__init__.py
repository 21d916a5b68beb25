"""Stored values and switch logs."""
