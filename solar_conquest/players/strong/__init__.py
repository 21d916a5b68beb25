"""`strong`, the default computer player. It prices every option in dollars and takes the best."""

from solar_conquest.players.strong.player import Strong

__all__ = ["Strong"]
