"""The search for the puzzles that come with the program."""
