"""A score pad for Fortuna Remi with real cards. The browser keeps the pad, and the engine scores it."""

from collections import Counter
from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

import kibic
from kibic.core.cards import card_from_text
from kibic.games.fortuna.house_rules import HouseRules
from kibic.games.fortuna.melds import Meld, meld_from_text
from kibic.games.fortuna.offers import arrangements
from kibic.games.fortuna.rules import match_is_over
from kibic.games.fortuna.scoring import face_value
from kibic.locales import Translator
from kibic.locales.cards import card_name
from kibic.web.errors import HttpRefusal
from kibic.web.language import translator_of
from kibic.web.pages.notation import CardText
from kibic.web.pages.rendering import render

router = APIRouter()

FORTUNA = kibic.GAMES["fortuna"]
MOST_DEALS = 100
MOST_POINTS = 9999


class Entry(BaseModel):
    """One player's deal: a typed number, or else the cards."""

    points: int | None = Field(None, ge=-MOST_POINTS, le=MOST_POINTS)
    melds: list[Annotated[str, Field(max_length=60)]] = Field([], max_length=34)
    hand: list[CardText] = Field([], max_length=104)


class Pad(BaseModel):
    players: int = Field(ge=FORTUNA.min_players, le=FORTUNA.max_players)
    rules: dict[str, bool | int] = Field({}, max_length=100)
    #: A place in a deal is null until it has been filled in.
    deals: list[Annotated[list[Entry | None], Field(max_length=20)]] = Field(max_length=MOST_DEALS)


class Selection(BaseModel):
    cards: list[CardText] = Field(max_length=16)
    repeat_suits: bool = False


@router.get("/scorepad")
def scorepad(request: Request) -> HTMLResponse:
    return render(request, "scorepad.html", followed="", most_deals=MOST_DEALS)


@router.post("/api/scorepad/melds")
def melds(selection: Selection) -> dict[str, Any]:
    """Every meld of exactly these cards."""
    return {"melds": [meld.to_dict() for meld in arrangements(selection.cards, selection.repeat_suits)]}


@router.post("/api/scorepad")
def score(request: Request, pad: Pad) -> dict[str, Any]:
    try:
        house = HouseRules(FORTUNA.check_rules(pad.rules))
    except ValueError:
        raise HttpRefusal("bad_rules", "These are not house rules of Fortuna Remi.", 422) from None
    totals = [0] * pad.players
    deals = []
    winners: list[int] = []
    is_whole = True
    for entries in pad.deals:
        if len(entries) != pad.players:
            raise HttpRefusal("bad_deal", "A deal needs one place for each player.", 422)
        deal = [entry and _scored(entry, house) for entry in entries]
        _check_two_packs([row for row in deal if row], translator_of(request))
        for player, row in enumerate(deal):
            if row:
                totals[player] += row["points"]
                row["total"] = totals[player]
        deals.append(deal)
        # A correction can end the match before the last deal that was written.
        is_whole = is_whole and all(deal)
        if is_whole and not winners and match_is_over(totals, len(deals), house):
            winners = [player for player, total in enumerate(totals) if total == max(totals)]
    return {"deals": deals, "totals": totals, "winners": winners}


def _scored(entry: Entry, house: HouseRules) -> dict[str, Any]:
    if entry.points is not None:
        return {"melds": [], "hand": [], "points": entry.points}
    laid = [_meld(text, house) for text in entry.melds]
    left = -sum(face_value(card_from_text(card)) for card in entry.hand)
    points = sum(meld.points for meld in laid) + left
    return {"melds": [meld.to_dict() for meld in laid], "hand": entry.hand, "left": left, "points": points}


def _meld(text: str, house: HouseRules) -> Meld:
    try:
        meld = meld_from_text(text)
    except kibic.IllegalMove as illegal:
        raise HttpRefusal(illegal.code, illegal.reason, 422) from None
    if refusal := meld.refusal(house.repeat_suits):
        raise HttpRefusal(refusal.code, refusal.reason, 422)
    return meld


def _check_two_packs(deal: list[dict[str, Any]], t: Translator) -> None:
    cards = Counter(card for row in deal for card in row["hand"])
    cards.update(card for row in deal for meld in row["melds"] for card in meld["cards"])
    for card, count in cards.items():
        if count > 2:
            name = card_name(t, card)
            raise HttpRefusal("third_card", "Two packs have only two of this card: {card}.", 422, card=name)
