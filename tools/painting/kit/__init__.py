"""The machinery of painting, which knows no game.

A point is a complex number: x to the right, y downwards. A field is an array with a value for each
pixel, and a shape is the field of distances from an outline, negative inside it.
"""
