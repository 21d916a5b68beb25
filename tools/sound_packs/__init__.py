"""Makes and measures the tables' built-in sounds. docs/sound.md gives the commands."""
