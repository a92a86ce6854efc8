"""Each kind of reason, read back from its English sentence and held against the real game."""

from collections import Counter
from itertools import chain

from support.reasons import cases, check_all, staged_cases, usual_tables
from support.stacking import stacked

from kibic.coach import fortuna
from kibic.core.cards import CARDS, card_from_text
from kibic.games.fortuna.offers import arrangements

NATURALS = [card.text for card in CARDS if card.rank != "2"]


def value(card):
    return 50 if card == "QS" else 5 if card[0] in "34567" else 10


def is_meld(case, *cards, repeat_suits=None):
    repeats = case.game.rules["repeat_suits"] if repeat_suits is None else repeat_suits
    return bool(arrangements([card_from_text(card) for card in cards], repeats))


def takes_with(case, hand, top, **rules):
    """Whether a top card melds with two cards of a hand."""
    close = [card for card in hand if card[0] in ("2", top[0]) or card[1] == top[1]]
    return any(
        is_meld(case, top, one, other, **rules) for at, one in enumerate(close) for other in close[:at]
    )


def outcome(case, line):
    """The mover's melds and hand after a line, also if it ends the deal."""
    game, seat = case.game.copy(), case.game.to_move
    for event in [event for move in line for event in game.play(move)]:
        if event.kind == "score":
            return event.sheet[seat].melds, [str(card) for card in event.sheet[seat].hand]
    return game.melds[seat], [str(card) for card in game.hands[seat]]


def laid(case, line):
    before = case.game.melds[case.game.to_move]
    return sum(meld.points for meld in outcome(case, line)[0]) - sum(meld.points for meld in before)


def goes_out_with(case, line):
    melds, hand = outcome(case, line)
    return not hand and case.numbers == [sum(meld.points for meld in melds)]


def laid_already(case):
    """The worth of the cards that the mover has laid since the last draw or discard."""
    points = 0
    for event in case.game.history:
        if event.kind == "meld":
            points += event.meld.points
        elif event.kind == "add":
            points += event.meld.values()[0 if event.end == "low" else -1]
        else:
            points = 0
    return points


def twos(cards):
    return sum(card[0] == "2" for card in cards)


def twos_laid(case, line):
    return twos(str(card) for meld in outcome(case, line)[0] for card in meld.cards)


def an_opponent_holds(case, count):
    return any(len(hand) == count for seat, hand in enumerate(case.game.hands) if seat != case.game.to_move)


def thrown(case):
    return str(case.line[-1].card)


def hand(case):
    return outcome(case, case.line)[1]


def next_seat(case):
    return (case.game.to_move + 1) % case.game.players


def let_go_by_next(case):
    top = None
    for event in (event.to_dict() for event in case.game.history):
        if event["kind"] in ("deal", "discard"):
            top = event["card"]
        if event["kind"] in ("draw", "discard") and event["seat"] == next_seat(case) and top == thrown(case):
            return case.cards == [top]
    return False


def would_feed(case):
    picked_up = [
        str(card)
        for event in case.game.history
        if event.kind == "take" and event.seat == next_seat(case)
        for card in event.cards
    ]
    still_held = Counter(picked_up) & Counter(map(str, case.game.hands[next_seat(case)]))
    return case.cards[0] in hand(case) and takes_with(case, list(still_held.elements()), case.cards[0])


def takers(case):
    naturals = [card for card in hand(case) if card[0] != "2"]
    return sum(takes_with(case, naturals, top, repeat_suits=False) for top in NATURALS)


TRUTH = {
    "take": lambda case: case.numbers == [laid(case, case.line), len(case.game.pile) - 1],
    "take_top": lambda case: case.numbers == [laid(case, case.line)] and len(case.game.pile) == 1,
    "take_saves_two": lambda case: twos_laid(case, case.line) < twos_laid(case, case.rival),
    "take_scores_more": lambda case: case.numbers == [laid(case, case.line), laid(case, case.rival)],
    "cannot_take": lambda case: [str(move) for move in case.game.legal_moves()] == ["draw"],
    "pile_is_risky": lambda case: case.line[0].kind == "draw" and an_opponent_holds(case, *case.numbers),
    "pile_costs_two": lambda case: (
        case.numbers in ([], [len(case.game.pile)]) and twos(case.kept(case.rival)) < twos(case.kept([]))
    ),
    "pile_is_small": lambda case: case.line[0].kind == "draw" and case.numbers == [len(case.game.pile)],
    "go_out": lambda case: goes_out_with(case, case.line),
    "stay_in": lambda case: goes_out_with(case, case.rival) and hand(case),
    "lay_queen": lambda case: any("QS" in str(move) and move.kind != "discard" for move in case.line),
    "lay_in_time": lambda case: laid(case, case.line) > 0 and an_opponent_holds(case, *case.numbers),
    "lay": lambda case: case.numbers == [laid_already(case) + laid(case, case.line)],
    "keep_two": lambda case: 0 < twos(hand(case)) < len(hand(case)),
    "hold_back": lambda case: case.numbers == [takers(case)],
    "do_not_feed": would_feed,
    "drop_queen": lambda case: thrown(case) == "QS",
    "keep_queen": lambda case: "QS" in hand(case),
    "drop_points": lambda case: (
        (case.cards, case.numbers[0]) == ([thrown(case)], value(thrown(case)))
        and an_opponent_holds(case, case.numbers[1])
    ),
    "keep_pair": lambda case: set(case.cards) <= set(hand(case)) and is_meld(case, *case.cards, "2C"),
    "passed_over": let_go_by_next,
    "lone_card": lambda case: (
        case.cards == [thrown(case)]
        and not any(is_meld(case, card, thrown(case), "2C") for card in hand(case) if card[0] != "2")
    ),
    "twin": lambda case: case.cards == [thrown(case)] and thrown(case) in hand(case),
    "pile_burdens": lambda case: case.rival[0].kind == "take" and case.numbers == [len(case.game.pile) - 1],
    "lays_less": lambda case: (
        case.numbers == [laid(case, case.line), laid(case, case.rival)] and set(case.cards) <= set(hand(case))
    ),
    "gives_another": lambda case: case.cards == [str(case.rival[-1].card), thrown(case)],
    "keeps": lambda case: case.cards and set(case.cards) <= set(hand(case)),
    "sheds": lambda case: case.cards and set(case.cards) <= set(outcome(case, case.rival)[1]),
    "other_ends": lambda case: sorted(hand(case)) == sorted(outcome(case, case.rival)[1]),
    "keep_cheaper": lambda case: (
        case.cards[0] == thrown(case)
        and case.cards[1] in hand(case)
        and case.numbers == [*map(value, case.cards)]
    ),
}


def test_every_reason_is_true_of_its_position():
    pile_taken = [
        "draw",
        "discard 9H",
        "draw",
        "discard 4C",
        "draw",
        "discard 9S",
        "draw",
        "discard JD",
        "draw",
        "discard 6D",
    ]
    found = chain(
        cases(usual_tables("fortuna", 6), moves=110),
        staged_cases(stacked("fortuna", ["8H 9H 2C KS", 2], "TH")),
        staged_cases(
            stacked("fortuna", ["8H 9H 2C KS", 2], "4D", has_drawn=True, melds=[["run 5C 6C 7C"], []])
        ),
        staged_cases(stacked("fortuna", ["8H 9H 2C TS TC QS JS 4C", 2], "TH", buried=6)),
        staged_cases(
            stacked("fortuna", ["9H 9S 6D 9C KD", "4C JD 6S 6H 3H"], "KC", stock="AS 7C QH 8D 5S 3D"),
            *pile_taken,
            "take group 6D 6H 6S",
            "discard 3H",
            "draw",
        ),
    )
    check_all(found, TRUTH, fortuna)
