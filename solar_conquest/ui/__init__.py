"""The Solar Conquest window, on the display stack of MPF's media controller. It holds no rules."""
