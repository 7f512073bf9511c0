"""The records, as an open book."""
