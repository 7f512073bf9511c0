"""The review of a match, for any game."""
