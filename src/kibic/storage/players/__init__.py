"""Players, their devices, and everything that is stored about them."""
