"""The HTTP and WebSocket face of the tables, and the pages."""
