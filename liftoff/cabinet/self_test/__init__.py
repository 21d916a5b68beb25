"""The one-button, digits-only self-test: five tests, then the audit and setting pages."""
