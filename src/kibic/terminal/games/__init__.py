"""How each game looks in a terminal: a module of the game's name, whose `BOARD` is a kind of `Board`."""
