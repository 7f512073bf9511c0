"""The library: the saved matches as photographs."""
