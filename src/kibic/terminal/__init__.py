"""Playing in a terminal: against bots here, or at a server's table. See docs/terminal.md."""
