"""An MPF platform for a table with no hardware."""
