"""Moves as numbers and views as bytes, for agents that learn. See "Layouts" in docs/adapters.md.

Trained agents depend on these layouts, so any change to one is a new version.
"""
