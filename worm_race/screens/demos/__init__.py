"""Rules demos, for any game: watching, trying, presenting, taking over and exporting."""
