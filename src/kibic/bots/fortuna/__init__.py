"""How the bots play Fortuna Remi."""
