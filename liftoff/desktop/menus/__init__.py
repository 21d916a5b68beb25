"""The pause menu, its pages, and the initials of a high score."""
