"""What the games share."""

__version__ = "0.2.0"
