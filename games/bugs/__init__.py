"""Bug Track: draft cards, and walk a bug down its track leg by leg."""
