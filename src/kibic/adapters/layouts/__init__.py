"""Moves as numbers and views as bytes. Trained agents depend on them: a change is a new version."""
