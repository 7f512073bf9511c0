"""What the three games share at the table: the seats, the bar, and the flow of moves."""
