"""The five score displays."""
