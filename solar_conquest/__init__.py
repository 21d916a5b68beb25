"""Solar Conquest, a space property-trading board game."""
