"""A match that people play: hints, choosing at the same time, and the pause."""
