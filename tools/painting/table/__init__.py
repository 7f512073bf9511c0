"""The kitchen table, and what any game on it uses: hands, dice, mats and buttons."""
