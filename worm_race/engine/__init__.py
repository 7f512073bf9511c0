"""Window, scene manager, input layer, camera and widgets. It knows no game.

Scenes are laid out in units: the window is at least 1280 by 720 of them, whatever its pixels.
A point is a complex number.
"""
