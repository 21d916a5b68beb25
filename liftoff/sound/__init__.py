"""Numbered sounds: which fact plays which number, which file that is, and the two places it can be played."""
