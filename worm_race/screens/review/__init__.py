"""Looking back at a match of any game: its replay and its review."""
