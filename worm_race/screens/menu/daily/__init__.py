"""Today's dice: the leaf on the menu, and the calendar that it leads to."""
