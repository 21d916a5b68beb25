"""The ball in play, and the mechanisms that move it."""
