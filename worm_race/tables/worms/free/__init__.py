"""The free table: the worms' table with no rules, on which everything stays where it stops."""
