"""A review's findings as sentences."""

from itertools import chain
from typing import NamedTuple

from kibic.coach.reasons import coach_for, contrast_of, reasons_for
from kibic.coach.review import Mistake, Review
from kibic.locales import Translator
from kibic.records import Record


class Explanation(NamedTuple):
    """Two sentences about a mistake: `why` another move was better, and its `price` in winning chance."""

    why: str
    price: str


def explain_mistake(record: Record, mistake: Mistake, t: Translator) -> Explanation:
    """Put one of a review's mistakes into words, in the language of `t`. `record` is the game reviewed."""
    decision, found = mistake
    game = record.game_after(decision.ply)
    better, played = ([game.read_move(text) for text in line] for line in (found.better, decision.played))
    view = game.view(game.to_move)
    reason = next(chain(reasons_for(view, better, played, t), contrast_of(view, better, played, t)), None)
    searched = t.ngettext(
        "The expert tried both on {n} guess at the hidden cards, and this did clearly better.",
        "The expert tried both on {n} guesses at the hidden cards, and this did clearly better.",
        found.samples,
    )
    measure = coach_for(record.game).measure(record.rules)
    if measure == "place":
        price = t.gettext(
            "Prospects of a good place: {better}% with the better move, {played}% as played.",
            **percentages(mistake),
        )
    elif measure == "deal":
        price = t.gettext(
            "Prospects in this deal: {better}% with the better move, {played}% as played.",
            **percentages(mistake),
        )
    else:
        price = t.gettext(
            "Winning chance: {better}% with the better move, {played}% as played.", **percentages(mistake)
        )
    return Explanation(searched if reason is None else reason.sentence, price)


def percentages(mistake: Mistake) -> dict[str, int]:
    """Return the chances `played` and `better`, and the `cost`, as whole percentages that add up."""
    cost = max(1, round(100 * mistake.found.cost))
    played = min(round(100 * mistake.found.chance), 100 - cost)
    return {"played": played, "better": played + cost, "cost": cost}


def graphs_deals(record: Record) -> bool:
    """Whether a review's graph shows prospects in each deal, and not chances to win the match."""
    return coach_for(record.game).measure(record.rules) == "deal"


def summary_of(review: Review, t: Translator) -> list[str]:
    """Return the sentences that say how much a review looked at, in the language of `t`."""
    if review.decisions == 0:
        return [t.gettext("There was nothing to decide: every move was forced.")]
    said = [
        t.ngettext(
            "The kibic weighed {n} decision, on what the player could know.",
            "The kibic weighed {n} decisions, on what the player could know.",
            review.judged,
        )
    ]
    if review.judged < review.decisions:
        said.append(t.gettext("That is an even sample: the game had {count} in all.", count=review.decisions))
    if not review.mistakes:
        said.append(t.gettext("It found no move that was clearly better."))
    return said
