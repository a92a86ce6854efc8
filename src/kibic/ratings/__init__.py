"""The arithmetic of ratings, and what the arena measured for it. See docs/ratings.md."""
