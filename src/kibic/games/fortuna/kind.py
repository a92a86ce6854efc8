"""Fortuna Remi's entry in the list of games."""

from kibic.core.kind import GameKind
from kibic.games.fortuna import events, options, position, rules

FORTUNA = GameKind(
    name="fortuna",
    title="Fortuna Remi",
    min_players=2,
    max_players=events.MOST_PLAYERS,
    options=options.OPTIONS,
    deal=rules.deal,
    load=position.load,
    laid_in_view=position.laid_in_view,
    fields_in_view=position.fields_in_view,
    event_from_dict=events.event_from_dict,
)
