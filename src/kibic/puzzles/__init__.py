"""Fortuna Remi puzzles: what they are, how they are found and proved, and which comes next."""
