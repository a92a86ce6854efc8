"""How players have done at the puzzles."""
