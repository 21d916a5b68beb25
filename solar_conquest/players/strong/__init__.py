"""`strong`, the default computer player. It takes the choice that leaves it the best chance of winning."""

from solar_conquest.players.strong.player import Strong

__all__ = ["Strong"]
