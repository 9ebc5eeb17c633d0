"""Records each game as it is played, so that it can be undone and carried on."""
