"""A table's physics. The rules own where a piece rests, and this owns how it gets there."""
