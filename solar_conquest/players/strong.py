"""The default computer player."""

from solar_conquest.players.steady import Steady


class Strong(Steady):
    pass
