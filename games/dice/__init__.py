"""Dice Sheet: take a die, mark it, and let the bonuses chain."""
