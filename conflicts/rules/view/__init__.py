"""What an audience is shown, asked of its lens: a board, and a log."""
