"""The games: edges in; events, tones and frames out. No hardware and no wall clock."""
