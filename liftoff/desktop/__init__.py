"""The desktop table's window: its picture, controls and menus."""

ATTENDANT = "desktop_attendant"  # the BCP command between the menus and MPF
