"""Why one Makaó move and not another."""

from collections.abc import Iterator

from kibic.coach.choice import Choice, GameCoach, Reason
from kibic.core.cards import SUITS, Card, suit_mask
from kibic.core.game import Game
from kibic.core.hand import hand_of
from kibic.core.move import Move
from kibic.games.makao.kind import MAKAO
from kibic.games.makao.matching import fitting
from kibic.games.makao.moves import MakaoMove
from kibic.games.makao.position import HIGHEST_PENALTY
from kibic.games.makao.rules import MakaoView
from kibic.locales import Translator
from kibic.locales.cards import card_name, rank_name, suit_name

FEW_CARDS = 2
CALL_PENALTY_IN_WORDS = 5  # The sentence about the call spells this number out.


def reasons(choice: Choice, t: Translator) -> Iterator[Reason]:
    """Yield the true reasons for a choice in Makaó, the most important first."""
    view, move = choice.view, choice.line[0]
    rival = choice.rival[0] if choice.rival else None
    assert isinstance(view, MakaoView)
    assert isinstance(move, MakaoMove)
    assert isinstance(rival, MakaoMove | None)
    rival_is_silent = rival is None or (rival.card is not None and not rival.call)
    if move.call and rival_is_silent and view.house.call_penalty == CALL_PENALTY_IN_WORDS:
        yield Reason(
            "call", t.gettext("This leaves you one card, so call “Makaó!” with it, or you draw five.")
        )
    if move.card is not None and len(view.hand) == 1 and view.house.last_round:
        yield Reason(
            "last_card", t.gettext("This is your last card: you go out unless a penalty comes round to you.")
        )
    if rival is None:
        yield from _forced(view, move, t)
        return
    yield from _attacking(view, move, rival, t)
    yield from _blocking(choice, view, move, rival, t)
    yield from _keeping(view, move, rival, t)
    yield from _following(view, move, rival, t)
    yield from _counting(choice, view, move, rival, t)
    yield from _lesser(view, move, rival, t)


def contrast(choice: Choice, t: Translator) -> Iterator[Reason]:
    """Yield what the better of two moves keeps, sheds or asks for, where the other does not."""
    move, rival, pack = choice.line[0], choice.rival[0], choice.view.rules.get("pack", "french")
    assert isinstance(move, MakaoMove)
    assert isinstance(rival, MakaoMove)
    card, kept = (one.card and card_name(t, one.card.text, pack) for one in (move, rival))
    better, played = (
        suit_name(t, one.suit, pack) if one.suit else one.rank and rank_name(t, one.rank, pack)
        for one in (move, rival)
    )
    if card and kept and card != kept:
        sentence = t.gettext(
            "It keeps the {kept}, and leaves the {card} on top instead.", kept=kept, card=card
        )
        yield Reason("plays_another", sentence)
    elif kept and not card:
        yield Reason("keeps", t.gettext("It keeps these in your hand: {cards}.", cards=kept))
    elif card and not kept:
        yield Reason("sheds", t.gettext("It gets these out of your hand: {cards}.", cards=card))
    elif better and played and better != played:
        sentence = t.gettext("It asks for {better} instead of {played}.", better=better, played=played)
        yield Reason("asks_another", sentence)


def _forced(view: MakaoView, move: MakaoMove, t: Translator) -> Iterator[Reason]:
    if {other.card for other in view.legal_moves()} != {move.card}:
        return
    if move.card is not None:
        yield Reason("only_card", t.gettext("This is the only card of yours that fits."))
    elif view.penalty:
        yield Reason("no_answer", t.gettext("None of your cards answers the penalty."))
    elif view.has_drawn:
        yield Reason("drawn_unfit", t.gettext("The card that you drew does not fit."))
    else:
        yield Reason("nothing_fits", t.gettext("None of your cards fits."))


def _attacking(view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator) -> Iterator[Reason]:
    theirs = view.hand_sizes[_next_player(view)]
    if _is(move, view.house.powers.draw) and not _is(rival, view.house.powers.draw):
        if theirs == 0:
            sentence = t.gettext(
                "The next player has no cards left, and goes out unless you give them a penalty."
            )
            yield Reason("bring_back", sentence)
        if view.penalty:
            total = view.penalty + _penalty_of(view, move)
            sentence = t.ngettext(
                "This passes the penalty on to the next player, grown to {n} card.",
                "This passes the penalty on to the next player, grown to {n} cards.",
                total,
            )
            yield Reason("pass_penalty", sentence)
        if 0 < theirs <= FEW_CARDS:
            sentence = t.ngettext(
                "Give a penalty now: the next player has only {n} card left.",
                "Give a penalty now: the next player has only {n} cards left.",
                theirs,
            )
            yield Reason("attack", sentence)
    if view.penalty and _is(move, view.house.cancels) and rival.card is None:
        sentence = t.ngettext(
            "The ace stops a penalty of {n} card.", "The ace stops a penalty of {n} cards.", view.penalty
        )
        yield Reason("stop_penalty", sentence)


def _blocking(
    choice: Choice, view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator
) -> Iterator[Reason]:
    after = _next_player(view)

    def blocks(play: MakaoMove) -> bool:
        suit = _suit_left(play)
        if suit is None or _is(play, view.house.powers.draw):
            return False
        return choice.notes.lacks[after] & _mask(suit) == _mask(suit)

    if blocks(move) and not blocks(rival) and view.hand_sizes[after] and after not in view.skips:
        sentence = t.gettext(
            "Earlier the next player did not follow {suit}, and may still have none.",
            suit=suit_name(t, _suit_left(move) or ""),
        )
        yield Reason("block", sentence)


def _keeping(view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator) -> Iterator[Reason]:
    if rival.card is None:
        return
    kept, theirs = card_name(t, rival.card.text), view.hand_sizes[_next_player(view)]
    if _is(rival, view.house.powers.draw) and not _is(move, view.house.powers.draw):
        if 0 < theirs <= FEW_CARDS:
            sentence = t.ngettext(
                "Keep the {card}: the next player has {n} card left, and a penalty can stop them going out.",
                "Keep the {card}: the next player has {n} cards left, and a penalty can stop them going out.",
                theirs,
                card=kept,
            )
            yield Reason("keep_for_the_end", sentence)
        sentence = t.gettext(
            "Keep the {card}: later it can answer a penalty, or stop someone going out.", card=kept
        )
        yield Reason("keep_penalty_card", sentence)
    if _is(rival, view.house.powers.asks_suit) and not _is(move, view.house.powers.asks_suit):
        yield Reason("keep_ace", t.gettext("Keep the {card}: later it lets you ask for any suit.", card=kept))


def _following(view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator) -> Iterator[Reason]:
    suit = _suit_left(move)
    if move.card is None or suit is None:
        return
    if rival.card is None:
        sentence = t.ngettext(
            "Playing now brings your hand down to {n} card.",
            "Playing now brings your hand down to {n} cards.",
            len(view.hand) - 1,
        )
        yield Reason("shed", sentence)
    elif _followers(view, move) > _followers(view, rival):
        sentence = t.ngettext(
            "This makes {suit} the suit to follow, and you still hold {n} card of it.",
            "This makes {suit} the suit to follow, and you still hold {n} cards of it.",
            _followers(view, move),
            suit=suit_name(t, suit),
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
    if move.card is None or rival.card is None or (move.card.bit | rival.card.bit) & view.house.powers.draw:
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
    if move.card is None or rival.card is None or move.card is rival.card:
        return
    if _penalty_of(view, move) > _penalty_of(view, rival):
        sentence = t.ngettext(
            "The next player must answer this or draw {n} card.",
            "The next player must answer this or draw {n} cards.",
            view.penalty + _penalty_of(view, move),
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
            "You hold the {card} twice, so you still have one.", card=card_name(t, move.card.text)
        )
        yield Reason("twin", sentence)


def _penalty_of(view: MakaoView, move: Move) -> int:
    powers = view.house.powers
    return int(powers.of(move.card).count) if move.card and _is(move, powers.draw) else 0


def _suits_kept(view: MakaoView, played: Card) -> int:
    return sum(view.hand.count_of(_mask(suit)) > (suit == played.suit) for suit in SUITS)


def _followers(view: MakaoView, move: MakaoMove) -> int:
    suit = _suit_left(move)
    if suit is None or move.card is None:
        return 0
    return int(view.hand.count_of(_mask(suit))) - (move.card.suit == suit)


def _suit_left(move: MakaoMove) -> str | None:
    return None if move.card is None or move.rank else move.suit or move.card.suit


def _mask(suit: str) -> int:
    return int(suit_mask(SUITS.index(suit)))


def _is(move: Move, cards: int) -> bool:
    return move.card is not None and move.card.bit & cards != 0


def _next_player(view: MakaoView) -> int:
    assert view.next_player is not None
    return view.next_player


def until_first_winner(game: Game) -> Game:
    """Return the same position without `play_on`, so that the game ends when the first player is out."""
    if not game.rules["play_on"]:
        return game
    position = game.position()
    decided = {"to_move": None, "drawn": None} if position["finished"] else {}
    position["penalty"] = min(position["penalty"], HIGHEST_PENALTY)
    return MAKAO.from_position({**position, **decided, "rules": {**game.rules, "play_on": False}}, 0)


COACH = GameCoach(reasons, lambda rules: bool(rules["play_on"]), until_first_winner, contrast)
