"""The menu, and the screens between it and a match."""
