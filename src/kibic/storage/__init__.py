"""The database: SQLite for one node, PostgreSQL for several."""
