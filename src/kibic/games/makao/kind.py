"""Makaó's entry in the list of games."""

from kibic.core.kind import GameKind
from kibic.games.makao import events, house_rules, options, position, rules
from kibic.locales import N_

MAKAO = GameKind(
    name="makao",
    title=N_("Makaó"),
    min_players=2,
    max_players=events.MOST_PLAYERS,
    options=options.OPTIONS,
    house_rules=house_rules.house_rules,
    deal=rules.deal,
    load=position.load,
    laid_in_view=position.laid_in_view,
    fields_in_view=position.fields_in_view,
    event_from_dict=events.event_from_dict,
    quiet_fields=rules.QUIET_FIELDS,
    presets=options.PRESETS,
)
