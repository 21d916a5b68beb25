"""MPF platforms: the RPU board and the desktop table."""
