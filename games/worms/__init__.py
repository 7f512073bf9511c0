"""Worm Race: secret bids, worms that may not touch, and a finish line that swings."""
