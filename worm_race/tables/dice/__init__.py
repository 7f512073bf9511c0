"""Dice Sheet on screen: the tray, the sheets and the score pad."""
