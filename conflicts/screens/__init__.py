"""What each audience is shown: frames, their layout and words, recaps, and who is connected."""
