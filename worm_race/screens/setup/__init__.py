"""Set-up: who plays, and what."""
