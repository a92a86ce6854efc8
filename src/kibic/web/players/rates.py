"""How often a player may change themselves."""

from kibic.web import limits

CHANGES = limits.per_browser("changes to a player", (60, 1 / 10), (600, 1))
