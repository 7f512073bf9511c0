"""Dice Sheet: its dice, the silver platter, the pads and pencils, and the wolf."""
