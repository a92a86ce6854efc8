"""The route behind the form for house rules. It keeps nothing: each request brings the rules so far."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

import kibic
from kibic.core.options import Value
from kibic.tables.packs import with_enough_cards
from kibic.tables.refusal import bad_rules
from kibic.web.addresses import shareable_address
from kibic.web.api import bodies
from kibic.web.language import translator_of
from kibic.web.pages.presentation import presentation_of
from kibic.web.pages.rule_form import CardLine, PowerLine, labels, rules_query

router = APIRouter(prefix="/games", tags=["games"])


class CardChange(bodies.Body):
    key: bodies.Word = Field(description="A rank or one card", examples=["7"])
    power: bodies.Word = Field(description="Empty for none of its own", examples=["draw2"])


class Draft(bodies.Body):
    """Rules that are being chosen, and the latest change to them."""

    players: int = Field(ge=1, le=100, examples=[4])
    rules: bodies.Rules = Field({})
    name: bodies.Name = ""
    change: bodies.Rules = Field({})
    card: CardChange | None = None


class Form(BaseModel):
    rules: dict[str, Value] = Field(description="Every option, after the change and whatever had to give way")
    table_rules: dict[str, Value] = Field(description="The same, with a second pack if the players need it")
    name: str = Field(description="As a table would show it")
    players: int = Field(description="Fewer than were asked for, if even two packs are too few")
    notes: list[str] = Field(description="What had to give way")
    pack_note: str = Field(description="Empty unless a second pack was added")
    sentences: list[str] = Field(description="For the rules that differ from their defaults")
    labels: dict[str, str] = Field(description="By option, for those that mean something under these rules")
    cards: list[CardLine] = Field(description="Each rank and each card, in a game whose cards have powers")
    powers: list[PowerLine] = Field(description="What a card can be made to do")
    link: str = Field(description="The set-up page with these rules")
    local_only: bool = Field(description="The link works only on the server's own machine")


@router.post("/{game}/form")
async def form(request: Request, game: bodies.GameName, draft: Draft) -> Form:
    """What a form for the rules shows after a change. Rules that cannot go with the change give way to it."""
    kind, rule_form = kibic.GAMES[game], presentation_of(game).form
    t = translator_of(request)
    try:
        rules = kind.every_rule(draft.rules | draft.change)
        if draft.card:
            rules = rule_form.with_power(rules, draft.card.key, draft.card.power)
        rules, notes = rule_form.reconciled(t, rules, draft.change.keys())
        rules = kind.every_rule(kind.check_rules(rules))
    except ValueError as error:
        raise bad_rules(error) from None
    table_rules = kind.every_rule(with_enough_cards(kind, rules, draft.players))
    players = max(kind.min_players, min(draft.players, kind.most_players(table_rules)))
    if players < draft.players:
        notes.append(
            t.gettext("By these rules the cards are enough for {most} players at most.", most=players)
        )
    pack_note = t.gettext("One pack is too few for so many players, so you get two.")
    address = shareable_address(request)
    named = f"&{urlencode({'name': draft.name})}" if draft.name else ""
    return Form(
        rules=rules,
        table_rules=table_rules,
        name=draft.name,
        players=players,
        notes=notes,
        pack_note="" if table_rules == rules else pack_note,
        sentences=list(kind.rule_sentences(table_rules, t).values()),
        labels=labels(t, kind, rules),
        cards=rule_form.cards(t, rules),
        powers=rule_form.powers(t),
        link=f"{address.url}/new/{game}?{rules_query(kind, rules)}{named}",
        local_only=address.local_only,
    )
