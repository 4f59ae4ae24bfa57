"""Builds the board and the log that an audience is shown, by asking its lens."""
