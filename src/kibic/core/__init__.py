"""What both games are made of: cards, shuffles, moves, events, views. No I/O, clock or global randomness."""
