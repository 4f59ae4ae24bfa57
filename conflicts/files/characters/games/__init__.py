"""What each game adds to importing: its tools' files, and its rosters' headings."""
