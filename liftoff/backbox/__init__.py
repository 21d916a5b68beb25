"""The display side, on MPF's media controller: theme, slides and widgets."""
