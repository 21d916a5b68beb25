"""Keys and gamepads: when each was pressed, and what it does."""
