"""Live tables: who sits where, whose turn it is, bots and clocks. Nothing here knows HTTP or SQL."""
