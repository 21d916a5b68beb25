"""A classic four-player Bally or Stern machine. See docs/architecture.md."""
