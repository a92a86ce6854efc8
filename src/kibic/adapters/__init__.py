"""The games as other frameworks know them. Each adapter needs the extra of its name."""
