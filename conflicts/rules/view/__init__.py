"""The one exit for secrets: what each audience may know, as a board and a log."""
