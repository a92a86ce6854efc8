"""Finding people to play with: quick play and listed tables. See docs/people.md."""
