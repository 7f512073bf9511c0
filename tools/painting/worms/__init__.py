"""Worm Race's pieces: the worms, the finish line and the things in their way."""
