"""What is stored of the deal of the day: the deals, and each player's try."""
