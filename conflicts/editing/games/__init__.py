"""What each game prepares in a way of its own."""
