"""Mass battles: two armies, their leaders' actions and their strategic objectives."""
