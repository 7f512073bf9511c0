"""What every table shares: the seats, the bar, turns, and the showing of a live match."""
