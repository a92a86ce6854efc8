"""Hungarian Makaó."""
