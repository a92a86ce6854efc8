"""How strangers find each other: the tables that have room, and where each seeker was sent."""
