"""The owner's web pages. `server` is a process of its own, and `agent` is its hand inside MPF."""
