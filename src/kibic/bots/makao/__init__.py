"""How the bots play Makaó."""
