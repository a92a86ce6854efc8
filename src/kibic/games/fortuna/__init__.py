"""Serbian Fortuna Remi."""
