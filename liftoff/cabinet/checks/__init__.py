"""What is checked at boot, so that a mistake in a table's YAML is named and not played."""
