"""The parts of the main window. Each reads the table in `refresh`, and sends it what is clicked."""
