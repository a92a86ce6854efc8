"""The deal of the day as values: its table, its results, and how a deal is judged. See docs/daily.md."""
