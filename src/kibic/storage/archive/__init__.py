"""What is stored after a game: finished matches, uploaded records, reviews and players' histories."""
