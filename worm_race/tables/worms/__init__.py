"""Worm Race on screen: its table and its feel."""
