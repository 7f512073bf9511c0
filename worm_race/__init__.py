"""The desktop program. Its public surface is the command line and the files, not this package."""

__version__ = "0.1.0"
