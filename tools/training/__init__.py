"""Trains the dice player. Run it from the top of a checkout: python -m tools.training"""
