"""Fortuna Remi's entry in the list of games."""

from kibic.core.kind import GameKind
from kibic.games.fortuna import events, house_rules, options, position, rules
from kibic.locales import N_

FORTUNA = GameKind(
    name="fortuna",
    title=N_("Fortuna Remi"),
    min_players=2,
    max_players=house_rules.MOST_PLAYERS,
    options=options.OPTIONS,
    house_rules=house_rules.HouseRules,
    deal=rules.deal,
    load=position.load,
    laid_in_view=position.laid_in_view,
    fields_in_view=position.fields_in_view,
    event_from_dict=events.event_from_dict,
)
