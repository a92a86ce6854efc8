"""Why one Makaó move and not another."""

from collections.abc import Iterator, Mapping
from typing import Any

from kibic.coach.choice import Choice, GameCoach, Measure, Reason
from kibic.coach.makao_powers import (
    count_together,
    forgets_call,
    keeping,
    next_player,
    pack_name,
    penalising,
    penalty_of,
    plays,
    turning,
)
from kibic.core.cards import SUITS, Card, suit_mask
from kibic.core.game import Game
from kibic.core.hand import hand_of
from kibic.games.makao.kind import MAKAO
from kibic.games.makao.matching import fitting
from kibic.games.makao.moves import MakaoMove, cards_asked, request_for
from kibic.games.makao.position import HIGHEST_PENALTY
from kibic.games.makao.rules import MakaoView
from kibic.locales import Translator
from kibic.locales.cards import card_name, rank_name, suit_name


def reasons(choice: Choice, t: Translator) -> Iterator[Reason]:
    """Yield the true reasons for a choice in Makaó, the most important first."""
    view, move = choice.view, choice.line[0]
    rival = choice.rival[0] if choice.rival else None
    assert isinstance(view, MakaoView)
    assert isinstance(move, MakaoMove)
    assert isinstance(rival, MakaoMove | None)
    if move.call and (rival is None or forgets_call(view, rival)):
        sentence = t.ngettext(
            "This leaves you one card, so call “Makaó!” with it, or you draw {n} card.",
            "This leaves you one card, so call “Makaó!” with it, or you draw {n} cards.",
            int(view.house.call_penalty),
        )
        yield Reason("call", sentence)
    if count_together(view, move) == len(view.hand) and (move.more or len(view.hand) == 1):
        yield from _emptying(view, move, t)
        if not view.house.last_round and not plays(move, view.house.powers.again):
            return  # What the card would do to the others may lapse with the game.
    if rival is None:
        yield from _forced(view, move, t)
        return
    yield from penalising(view, move, rival, t)
    yield from turning(view, move, rival, t)
    yield from _shedding(view, move, rival, t)
    yield from _blocking(choice, view, move, rival, t)
    yield from keeping(view, move, rival, t)
    yield from _following(view, move, rival, t)
    yield from _counting(choice, view, move, rival, t)
    yield from _lesser(view, move, rival, t)


def contrast(choice: Choice, t: Translator) -> Iterator[Reason]:
    """Yield what the better of two moves keeps, sheds or asks for, where the other does not."""
    view, move, rival = choice.view, choice.line[0], choice.rival[0]
    assert isinstance(view, MakaoView)
    assert isinstance(move, MakaoMove)
    assert isinstance(rival, MakaoMove)
    pack = pack_name(view)
    card, kept = (one.card and card_name(t, one.card.text, pack) for one in (move, rival))
    better, played = (
        suit_name(t, one.suit, pack) if one.suit else one.rank and rank_name(t, one.rank, pack)
        for one in (move, rival)
    )
    if card and kept and card != kept and not move.more:
        sentence = t.gettext(
            "It keeps the {kept}, and leaves the {card} on top instead.", kept=kept, card=card
        )
        yield Reason("plays_another", sentence)
    elif kept and not card:
        yield Reason("keeps", t.gettext("It keeps these in your hand: {cards}.", cards=kept))
    elif card and (not kept or move.more):
        yield Reason("sheds", t.gettext("It gets these out of your hand: {cards}.", cards=card))
    elif card and rival.more:
        yield Reason("plays_one", t.gettext("It ends with this card, and keeps the rest of its rank."))
    elif better and played and better != played:
        sentence = t.gettext("It asks for {better} instead of {played}.", better=better, played=played)
        yield Reason("asks_another", sentence)


def _emptying(view: MakaoView, move: MakaoMove, t: Translator) -> Iterator[Reason]:
    house = view.house
    if move.more:
        yield Reason("run_out", t.gettext("You can play all your cards in this turn, one after another."))
    elif plays(move, house.powers.again):
        sentence = t.gettext("This is your last card, but nobody goes out on it: you take another turn.")
        yield Reason("last_again", sentence)
    elif house.last_round:
        sentence = t.gettext(
            "This is your last card: you go out if your turn comes round with your hand still empty."
        )
        yield Reason("last_card", sentence)
    elif house.deals and plays(move, house.powers.wild):
        sentence = t.gettext("You go out with this card, and that doubles every score of the deal.")
        yield Reason("go_out_doubled", sentence)
    else:
        yield Reason("go_out", t.gettext("This is your last card: you go out with it."))


def _forced(view: MakaoView, move: MakaoMove, t: Translator) -> Iterator[Reason]:
    if {other.card for other in view.legal_moves()} != {move.card}:
        return
    if move.card is not None:
        yield Reason("only_card", t.gettext("This is the only card of yours that fits."))
    elif view.penalty:
        yield Reason("no_answer", t.gettext("None of your cards answers the penalty."))
    elif view.stopped:
        yield Reason("stopped", t.gettext("None of your cards answers the stop."))
    elif view.has_drawn:
        yield Reason("drawn_unfit", t.gettext("The card that you drew does not fit."))
    else:
        yield Reason("nothing_fits", t.gettext("None of your cards fits."))


def _shedding(view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator) -> Iterator[Reason]:
    if move.more and (not rival.more or count_together(view, move) > count_together(view, rival)):
        sentence = t.ngettext(
            "You can play {n} card of this rank, one after another.",
            "You can play {n} cards of this rank, one after another.",
            count_together(view, move),
        )
        yield Reason("several", sentence)
    if view.house.deals and move.card and rival.card and not move.more:
        points, fewer = view.card_points(move.card), view.card_points(rival.card)
        if points > fewer:
            sentence = t.gettext(
                "Left in your hand, the {card} counts {points} against you, and the {kept} only {fewer}.",
                card=card_name(t, move.card.text, pack_name(view)),
                kept=card_name(t, rival.card.text, pack_name(view)),
                points=points,
                fewer=fewer,
            )
            yield Reason("drop_points", sentence)


def _blocking(
    choice: Choice, view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator
) -> Iterator[Reason]:
    after, powers = next_player(view), view.house.powers

    def blocks(play: MakaoMove) -> bool:
        suit = _suit_left(play)
        # After these, the next player is not simply asked to follow the suit.
        if suit is None or plays(play, powers.draw | powers.acts_at_once):
            return False
        return choice.notes.lacks[after] & _mask(suit) == _mask(suit)

    if blocks(move) and not blocks(rival) and view.hand_sizes[after] and after not in view.skips:
        sentence = t.gettext(
            "Earlier the next player did not follow {suit}, and may still have none.",
            suit=suit_name(t, _suit_left(move) or "", pack_name(view)),
        )
        yield Reason("block", sentence)


def _following(view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator) -> Iterator[Reason]:
    if move.card is None or move.more or forgets_call(view, move):
        return
    if rival.card is None:
        sentence = t.ngettext(
            "Playing now brings your hand down to {n} card.",
            "Playing now brings your hand down to {n} cards.",
            len(view.hand) - 1,
        )
        yield Reason("shed", sentence)
    elif rival.more:
        return
    elif (followers := _followers(view, move)) > _followers(view, rival):
        if move.rank:
            sentence = t.ngettext(
                "This asks for a rank of which you still hold {n} card: {rank}.",
                "This asks for a rank of which you still hold {n} cards: {rank}.",
                followers,
                rank=rank_name(t, move.rank, pack_name(view)),
            )
            yield Reason("held_rank", sentence)
        else:
            sentence = t.ngettext(
                "This makes {suit} the suit to follow, and you still hold {n} card of it.",
                "This makes {suit} the suit to follow, and you still hold {n} cards of it.",
                followers,
                suit=suit_name(t, move.suit or move.card.suit, pack_name(view)),
            )
            yield Reason("long_suit", sentence)
    elif view.hand.count_of(rival.card.same_rank & ~rival.card.bit & ~move.card.same_rank) == 0 and (
        view.hand.count_of(move.card.same_rank & ~move.card.bit & ~rival.card.same_rank)
    ):
        yield Reason(
            "same_rank",
            t.gettext("You hold this rank in another suit too, which gives you a second way to follow."),
        )


def _counting(
    choice: Choice, view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator
) -> Iterator[Reason]:
    if move.card is None or rival.card is None or move.more or rival.more:
        return
    if (move.card.bit | rival.card.bit) & (view.house.powers.draw | view.house.powers.stop):
        return
    hidden = hand_of([*choice.memory.old_cards, *choice.memory.recycled_cards])
    ours = hidden.count_of(fitting(move.card, move.asked, False, view.house))
    theirs = hidden.count_of(fitting(rival.card, rival.asked, False, view.house))
    if ours < theirs:
        sentence = t.gettext(
            "Fewer of the hidden cards fit on this than after the other move: {fewer} against {more}.",
            fewer=ours,
            more=theirs,
        )
        yield Reason("hard_to_follow", sentence)


def _lesser(view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator) -> Iterator[Reason]:
    if move.card is None or rival.card is None or move.card is rival.card or move.more:
        return
    can_answer = view.hand_sizes[next_player(view)] and next_player(view) not in view.skips
    if can_answer and penalty_of(view, move) > penalty_of(view, rival):
        sentence = t.ngettext(
            "The next player must answer this or draw {n} card.",
            "The next player must answer this or draw {n} cards.",
            view.penalty + penalty_of(view, move),
        )
        yield Reason("penalise", sentence)
    if _suits_kept(view, move.card) > _suits_kept(view, rival.card):
        sentence = t.ngettext(
            "This keeps {n} suit in your hand, so that you can follow more cards.",
            "This keeps {n} suits in your hand, so that you can follow more cards.",
            _suits_kept(view, move.card),
        )
        yield Reason("keep_suits", sentence)
    if view.hand.twice & move.card.bit and not view.hand.twice & rival.card.bit:
        sentence = t.gettext(
            "You hold the {card} twice, so you still have one.",
            card=card_name(t, move.card.text, pack_name(view)),
        )
        yield Reason("twin", sentence)


def _suits_kept(view: MakaoView, played: Card) -> int:
    return sum(view.hand.count_of(_mask(suit)) > (suit == played.suit) for suit in SUITS)


def _followers(view: MakaoView, move: MakaoMove) -> int:
    """The mover's other cards of the suit or the rank that a move leaves to follow."""
    assert move.card is not None
    wanted = cards_asked(request_for(move.rank or move.suit or move.card.suit))
    return int(view.hand.count_of(wanted)) - plays(move, wanted)


def _suit_left(move: MakaoMove) -> str | None:
    return None if move.card is None or move.rank or move.more else move.suit or move.card.suit


def _mask(suit: str) -> int:
    return int(suit_mask(SUITS.index(suit)))


def until_first_winner(game: Game) -> Game:
    """Return the same position without `play_on`, so that the game ends when the first player is out."""
    if not game.rules["play_on"]:
        return game
    position = game.position()
    decided = {"to_move": None, "drawn": None} if position["finished"] else {}
    position["penalty"] = min(position["penalty"], HIGHEST_PENALTY)
    return MAKAO.from_position({**position, **decided, "rules": {**game.rules, "play_on": False}}, 0)


def measure(rules: Mapping[str, Any]) -> Measure:
    """Return what the bots' values are of. In a match for points they play each deal for its own score."""
    return "deal" if rules.get("deals") else "place" if rules["play_on"] else "winning"


COACH = GameCoach(reasons, measure, until_first_winner, contrast)
