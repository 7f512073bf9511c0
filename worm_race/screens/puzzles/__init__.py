"""Puzzles: the book of each game's and of people's own, and the screen to solve them on."""
