"""What both the menu and a paused match open: the settings, and the seats' devices and rows."""
