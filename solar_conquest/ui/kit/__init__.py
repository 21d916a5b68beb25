"""Painted panes and their controls.

A pane paints itself from the game's state and notes where it can be clicked. Kivy needs longer to build a widget for
each cell of a table than a click may take, so only text entry uses a stock widget.
"""
