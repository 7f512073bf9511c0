"""The painters of every picture under sprites/pictures.

`kit` is the machinery that they share, `table` is what any game is played on and with, and each
game has a package of its own. `catalogue` says who paints what.
"""
