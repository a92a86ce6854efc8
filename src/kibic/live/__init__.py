"""Tables while a server runs: saving changes, telling sockets, bots' turns and clocks.

What a change does is decided in `kibic.tables`. Nothing here knows HTTP or SQL.
"""
