"""The desktop table in the window: its picture, its keys and their legend."""
