"""Bug Track on screen: its two tables, its bugs and its cards."""
