"""Our own devices, and stock ones that are mended to keep to the timeline. docs/modes.md describes them."""
