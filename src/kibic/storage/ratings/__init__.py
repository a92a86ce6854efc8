"""Ratings in the database. docs/ratings.md has the rules."""
