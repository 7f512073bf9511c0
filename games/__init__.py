"""What is true: the rules of each game, matches and their files. Nothing here draws."""
