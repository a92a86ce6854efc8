"""Reasons to play or to keep a Makaó card for what it does, under any rules."""

from collections.abc import Iterator

from kibic.coach.choice import Reason
from kibic.core.move import Move
from kibic.games.makao.matching import companions
from kibic.games.makao.moves import MakaoMove
from kibic.games.makao.rules import MakaoView
from kibic.locales import Translator
from kibic.locales.cards import card_name

FEW_CARDS = 2


def penalising(view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator) -> Iterator[Reason]:
    """Yield reasons to give a penalty, or to stop one."""
    powers, theirs = view.house.powers, view.hand_sizes[next_player(view)]
    if plays(move, powers.draw) and not plays(rival, powers.draw):
        can_delay = any(plays(other, powers.reverse | powers.again) for other in view.legal_moves())
        if theirs == 0 and not can_delay and next_player(view) not in view.skips:
            sentence = t.gettext(
                "The next player has no cards left, and goes out unless you give them a penalty."
            )
            yield Reason("bring_back", sentence)
        elif theirs == 0:
            sentence = t.gettext("The next player has no cards left, and this makes them draw again.")
            yield Reason("refill_next", sentence)
        if view.penalty and not move.more:
            sentence = t.ngettext(
                "This passes the penalty on to the next player, grown to {n} card.",
                "This passes the penalty on to the next player, grown to {n} cards.",
                view.penalty + penalty_of(view, move),
            )
            yield Reason("pass_penalty", sentence)
        if 0 < theirs <= FEW_CARDS:
            sentence = t.ngettext(
                "Give a penalty now: the next player has only {n} card left.",
                "Give a penalty now: the next player has only {n} cards left.",
                theirs,
            )
            yield Reason("attack", sentence)
    if move.more and plays(move, powers.draw):
        sentence = t.ngettext(
            "Play them together, and the penalty can grow to {n} card.",
            "Play them together, and the penalty can grow to {n} cards.",
            view.penalty + penalty_of(view, move) * count_together(view, move),
        )
        yield Reason("pile_up", sentence)
    if view.penalty and plays(move, view.house.cancels) and rival.card is None:
        sentence = t.ngettext(
            "The ace stops a penalty of {n} card.", "The ace stops a penalty of {n} cards.", view.penalty
        )
        yield Reason("stop_penalty", sentence)
    if move.card and plays(move, powers.back) and not plays(rival, powers.back):
        # What cannot be drawn is forgiven.
        count = min(int(powers.of(move.card).count), view.stock_size + view.pile_size)
        sentence = t.ngettext(
            "The player before you draws {n} card at once, and cannot answer.",
            "The player before you draws {n} cards at once, and cannot answer.",
            count,
        )
        yield Reason("send_back", sentence)


def turning(view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator) -> Iterator[Reason]:
    """Yield reasons to change whose turn comes next. Of several cards, only the last does that."""
    if move.more or forgets_call(view, move):
        return
    powers, after, before = view.house.powers, next_player(view), view.previous_player
    assert before is not None

    def only_ours(cards: int) -> bool:
        return plays(move, cards) and not plays(rival, cards)

    if only_ours(powers.again):
        yield Reason("again", t.gettext("After this card you take another turn at once."))
    if only_ours(powers.stop) and view.stopped:
        yield Reason("answer_stop", t.gettext("This answers the stop, so you do not lose your turn."))
    # A skip and a stop are lost on an empty hand, and on a turn that is missed anyway.
    if view.hand_sizes[after] and after not in view.skips:
        if only_ours(powers.skip):
            sentence = t.ngettext(
                "The next player, who has {n} card, misses a turn.",
                "The next player, who has {n} cards, misses a turn.",
                view.hand_sizes[after],
            )
            yield Reason("skip", sentence)
        if only_ours(powers.stop):
            yield Reason("stop", t.gettext("The next player must answer this stop, or lose a turn."))
    if only_ours(powers.reverse) and view.hand_sizes[before] > view.hand_sizes[after]:
        sentence = t.ngettext(
            "This turns the play away from the next player, who has {n} card, to one who has more.",
            "This turns the play away from the next player, who has {n} cards, to one who has more.",
            view.hand_sizes[after],
        )
        yield Reason("reverse", sentence)


def keeping(view: MakaoView, move: MakaoMove, rival: MakaoMove, t: Translator) -> Iterator[Reason]:
    """Yield what the card that the rival spends can do later."""
    if rival.card is None:
        return
    power, theirs = view.house.powers.of(rival.card), view.hand_sizes[next_player(view)]
    kept = card_name(t, rival.card.text, pack_name(view))

    def only_theirs(cards: int) -> bool:
        return plays(rival, cards) and not plays(move, cards)

    powers, last_round = view.house.powers, view.house.last_round
    if only_theirs(powers.draw) and last_round:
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
    if only_theirs(powers.draw) and not last_round:
        sentence = t.gettext("Keep the {card}: later it can give a penalty, or answer one.", card=kept)
        yield Reason("keep_answer", sentence)
    if only_theirs(powers.wild):
        sentence = t.gettext(
            "Keep the {card}: it goes on any suit, and asks for the one you want.", card=kept
        )
        yield Reason("keep_wild", sentence)
    elif only_theirs(powers.asks_suit):
        sentence = t.gettext("Keep the {card}: later it lets you ask for any suit.", card=kept)
        yield Reason("keep_suit_request", sentence)
    if only_theirs(powers.rank):
        sentence = t.gettext("Keep the {card}: later it lets you ask for any rank.", card=kept)
        yield Reason("keep_rank_request", sentence)
    if only_theirs(powers.stop):
        sentence = t.gettext("Keep the {card}: later it can stop a player, or answer a stop.", card=kept)
        yield Reason("keep_stop", sentence)
    if only_theirs(powers.skip):
        sentence = t.gettext("Keep the {card}: later it can make a player miss a turn.", card=kept)
        yield Reason("keep_skip", sentence)
    if only_theirs(powers.again):
        yield Reason("keep_again", t.gettext("Keep the {card}: later it gives you an extra turn.", card=kept))
    if only_theirs(powers.back):
        sentence = t.ngettext(
            "Keep the {card}: later it can make the player before you draw {n} card.",
            "Keep the {card}: later it can make the player before you draw {n} cards.",
            int(power.count),
            card=kept,
        )
        yield Reason("keep_back", sentence)


def plays(move: Move, cards: int) -> bool:
    """Whether a move plays one of the cards of this mask."""
    return move.card is not None and move.card.bit & cards != 0


def penalty_of(view: MakaoView, move: Move) -> int:
    """Return how many cards a move adds to the penalty."""
    powers = view.house.powers
    return int(powers.of(move.card).count) if move.card and plays(move, powers.draw) else 0


def count_together(view: MakaoView, move: Move) -> int:
    """Return how many of the mover's cards can go in one turn with the move's, that one included."""
    return 0 if move.card is None else int(view.hand.count_of(companions(move.card, view.house)))


def forgets_call(view: MakaoView, move: MakaoMove) -> bool:
    """Whether a move leaves one card without the call, and so draws cards."""
    return move.card is not None and len(view.hand) == 2 and not (move.call or move.more)


def next_player(view: MakaoView) -> int:
    """Return the seat that a card played now reaches."""
    assert view.next_player is not None
    return view.next_player


def pack_name(view: MakaoView) -> str:
    """Return the name of the pack, which decides what the cards are called."""
    return str(view.house.pack.name)
