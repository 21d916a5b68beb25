"""One pen, box, palette and type, for every Kivy window."""
