"""How things look and sound: numbers and finished strings in, sprites and samples out.

Sizes are real pixels.
"""
