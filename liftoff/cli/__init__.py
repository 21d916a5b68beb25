"""The `liftoff` command."""
