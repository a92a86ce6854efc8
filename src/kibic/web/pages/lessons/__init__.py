"""A guided first game of each kind, on stacked cards."""
