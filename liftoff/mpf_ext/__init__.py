"""All that extends or patches MPF and its media controller (MC). None of it knows the cabinet or a game."""
