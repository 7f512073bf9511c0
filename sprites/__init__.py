"""How things look: numbers and finished strings in, surfaces out.

Sizes are real pixels. Surfaces are cached and shared, so never draw on one.
"""
