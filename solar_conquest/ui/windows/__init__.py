"""The windows that open over the board."""
