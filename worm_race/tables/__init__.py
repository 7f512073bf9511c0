"""Each game's table, feel and demo files, and the catalogue of them."""
