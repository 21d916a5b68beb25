"""Whole games through the real rules, played by the autoplayer with no screen."""
