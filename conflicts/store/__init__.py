"""The only writer of play, and the readers of play and prep."""
