"""Pictures of a table, from its layout and from any angle. They are made with Pillow and numpy, and need no window."""
