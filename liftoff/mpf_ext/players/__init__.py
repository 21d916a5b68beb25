"""Config players and other sections of a mode. docs/modes.md describes them."""
