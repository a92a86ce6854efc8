"""Each kind of reason, read back from its English sentence and held against the real game."""

from itertools import chain

import pytest
from support.random_play import makao_mixture
from support.reasons import ENGLISH, cases, check_all, staged_cases, usual_tables
from support.stacking import stacked

import kibic
from kibic.coach import makao, makao_powers
from kibic.locales.cards import rank_name, suit_name


def beside(game, way=1):
    position = game.position()
    step = way * position.get("direction", 1)
    seats = [(game.to_move + step * far) % game.players for far in range(1, game.players)]
    return next(seat for seat in seats if seat not in position["finished"])


def their_cards(case):
    return len(case.game.hands[beside(case.game)])


def hand(case):
    return [str(card) for card in case.game.hands[case.game.to_move]]


def fitting_cards(game):
    return {move.card for move in game.legal_moves() if move.card}


def power(case, card):
    return case.game.house.powers.of(kibic.Card(card))


def events(case, line=None):
    """What the line brings about, as (kind, seat)."""
    game = case.game.copy()
    return [(event.kind, event.seat) for move in line or case.line for event in game.play(move)]


def drawn(case, move, reason):
    played = case.game.copy().play(move)
    return {event.seat: event.count for event in played if event.kind == "draw" and event.reason == reason}


def whole_turn(case):
    """The line, and then as many more cards as can follow it."""
    line = list(case.line)
    while line[-1].more:
        line.append(max(case.after(line).legal_moves(), key=lambda move: (move.more, move.call)))
    return line


def penalty_given(case, line):
    """What the next player has to draw, or has drawn because they could not answer."""
    game, seat = case.after(line[:-1]), beside(case.game)
    owed = game.position()["penalty"] + power(case, line[-1].card).count
    if seat in drawn_by_penalty(game, line[-1]) or len(case.kept(line)) == 0:
        return owed
    return game.position()["penalty"] if game.to_move == seat else None


def drawn_by_penalty(game, move):
    return [event.seat for event in game.play(move) if event.kind == "draw" and event.reason == "penalty"]


def suit_to_follow(game):
    return None if game.position().get("rank") else game.position()["suit"] or game.pile[-1].suit


def named_suit(case):
    return next(suit for suit in "CDHS" if suit_name(ENGLISH, suit, case.pack) in case.sentence)


def asked_for(case, move):
    return (suit_name if move.suit else rank_name)(ENGLISH, move.suit or move.rank, case.pack)


def did_not_follow(case):
    game, suit, seat = case.game, named_suit(case), beside(case.game)
    due = None
    for event in (event.to_dict() for event in game.history):
        if "card" in event:
            due = event.get("suit") or event.get("rank") or event["card"][1]
        elif (
            event["seat"] == seat
            and due == suit
            and (event["kind"] == "pass" or event.get("reason") == "turn")
        ):
            after = case.after(case.line)
            return suit_to_follow(after) == suit and after.to_move == seat
    return False


def keeps(*kinds):
    def is_true(case):
        (card,) = case.cards
        is_kept = card in case.kept(whole_turn(case)) and card == str(case.rival[0].card)
        return is_kept and power(case, card).kind in kinds

    return is_true


def hidden_cards_that_fit(case, line):
    game, (move,) = case.game, line
    # Once a pile is shuffled back, its cards are hidden again.
    hidden = game.stock + [
        card for seat, held in enumerate(game.hands) if seat != game.to_move for card in held
    ]
    wanted = move.suit or move.rank or move.card.suit
    return sum(
        wanted in str(card) or card.rank == move.card.rank or power(case, card).kind == "wild"
        for card in hidden
    )


def refills(case):
    return their_cards(case) == 0 and ("draw", beside(case.game)) in events(case, whole_turn(case))


def goes_out_otherwise(case):
    otherwise = case.game.copy()
    told = otherwise.play(case.rival[0])
    while otherwise.to_move == case.game.to_move and not any(event.kind == "out" for event in told):
        told = [*told, *otherwise.play(otherwise.legal_moves()[-1])]
    seat = beside(case.game)
    return any(event.seat == seat and (event.kind == "out" or event.kind == "draw") for event in told)


def is_last(case):
    return hand(case) == [str(case.line[0].card)]


def waits_to_go_out(case):
    rules_wait = case.game.rules.get("last_round", True)
    return is_last(case) and rules_wait and ("again", case.game.to_move) not in events(case)


def costs_without_call(case):
    silent = str(case.line[0]).removesuffix(" makao")
    can_be_drawn = len(case.game.stock) + len(case.game.pile)
    if power(case, case.line[0].card).kind == "back":
        can_be_drawn -= sum(drawn(case, silent, "back").values())
    return drawn(case, silent, "forgot") == {case.game.to_move: min(*case.numbers, can_be_drawn)}


def points(case, card):
    kind = power(case, card).kind
    return 25 if kind == "wild" else int(card[0]) if kind == "plain" and card[0].isdigit() else 10


def stops_next(case):
    after = case.after(case.line)
    return after.to_move == beside(case.game) and after.position().get("stopped")


def turns_to_more_cards(case):
    more = len(case.game.hands[beside(case.game, -1)]) > their_cards(case)
    return more and ("reverse", case.game.to_move) in events(case) and case.numbers == [their_cards(case)]


TRUTH = {
    "call": costs_without_call,
    "last_card": waits_to_go_out,
    "last_again": lambda case: is_last(case) and ("again", case.game.to_move) in events(case),
    "go_out": lambda case: is_last(case) and events(case).count(("out", case.game.to_move)) == 1,
    "go_out_doubled": lambda case: any(
        event.kind == "score" and event.doubled for event in case.game.copy().play(case.line[0])
    ),
    "run_out": lambda case: len(hand(case)) == len(whole_turn(case)) > 1,
    "several": lambda case: case.numbers == [len(whole_turn(case))],
    "only_card": lambda case: fitting_cards(case.game) == {case.line[0].card},
    "no_answer": lambda case: case.game.position()["penalty"] and not fitting_cards(case.game),
    "stopped": lambda case: case.game.position()["stopped"] and not fitting_cards(case.game),
    "drawn_unfit": lambda case: case.game.position()["drawn"] and not fitting_cards(case.game),
    "nothing_fits": lambda case: (
        not any(card.bit & case.game.fitting() for card in map(kibic.Card, hand(case)))
    ),
    "bring_back": lambda case: refills(case) and goes_out_otherwise(case),
    "refill_next": refills,
    "pass_penalty": lambda case: case.numbers == [penalty_given(case, case.line)],
    "penalise": lambda case: (
        case.numbers == [penalty_given(case, case.line)]
        and case.after(case.line).to_move == beside(case.game)
    ),
    "pile_up": lambda case: case.numbers == [penalty_given(case, whole_turn(case))],
    "attack": lambda case: penalty_given(case, whole_turn(case)) and case.numbers == [their_cards(case)],
    "stop_penalty": lambda case: (
        case.line[0].card.rank == "A"
        and case.numbers == [case.game.position()["penalty"]]
        and case.after(case.line).position()["penalty"] == 0
    ),
    "send_back": lambda case: drawn(case, case.line[0], "back") == {beside(case.game, -1): case.numbers[0]},
    "again": lambda case: ("again", case.game.to_move) in events(case),
    "answer_stop": lambda case: case.game.position()["stopped"] and case.line[0].card,
    "skip": lambda case: ("skip", beside(case.game)) in events(case) and case.numbers == [their_cards(case)],
    "stop": stops_next,
    "reverse": turns_to_more_cards,
    "drop_points": lambda case: (
        case.game.rules["deals"]
        and case.cards == [str(case.line[0].card), str(case.rival[0].card)]
        and case.numbers == [points(case, card) for card in case.cards]
    ),
    "keep_suits": lambda case: case.numbers == [len({card[1] for card in case.kept(whole_turn(case))})],
    "twin": lambda case: (
        case.cards == [str(case.line[0].card)] and case.cards[0] in case.kept(whole_turn(case))
    ),
    "block": did_not_follow,
    "keep_for_the_end": lambda case: (
        keeps("draw")(case)
        and case.numbers == [their_cards(case)]
        and case.game.rules.get("last_round", True)
    ),
    "keep_penalty_card": lambda case: keeps("draw")(case) and case.game.rules.get("last_round", True),
    "keep_answer": keeps("draw"),
    "keep_wild": keeps("wild"),
    "keep_suit_request": keeps("suit"),
    "keep_rank_request": keeps("rank"),
    "keep_stop": keeps("stop"),
    "keep_skip": keeps("skip"),
    "keep_again": keeps("again"),
    "keep_back": lambda case: keeps("back")(case) and case.numbers == [power(case, case.cards[0]).count],
    "shed": lambda case: (
        case.numbers == [len(case.kept(whole_turn(case)))] and not drawn(case, case.line[0], "forgot")
    ),
    "long_suit": lambda case: (
        suit_to_follow(case.after(case.line)) == named_suit(case)
        and case.numbers == [sum(card[1] == named_suit(case) for card in case.kept(case.line))]
    ),
    "held_rank": lambda case: (
        case.sentence.endswith(f": {asked_for(case, case.line[0])}.")
        and case.numbers == [sum(card[0] == case.line[0].rank for card in case.kept(case.line))]
    ),
    "same_rank": lambda case: any(
        card[0] == case.line[0].card.rank and card[1] != case.line[0].card.suit
        for card in case.kept(whole_turn(case))
    ),
    "plays_another": lambda case: (
        case.cards == [str(case.rival[0].card), str(whole_turn(case)[-1].card)]
        and case.cards[0] in case.kept(whole_turn(case))
    ),
    "plays_one": lambda case: (
        not case.line[0].more and any(card[0] == case.line[0].card.rank for card in case.kept(case.line))
    ),
    "keeps": lambda case: case.cards == [str(case.rival[0].card)] and case.line[0].card is None,
    "sheds": lambda case: case.cards == [str(case.line[0].card)],
    "asks_another": lambda case: (
        case.sentence
        == f"It asks for {asked_for(case, case.line[0])} instead of {asked_for(case, case.rival[0])}."
    ),
    "hard_to_follow": lambda case: (
        case.numbers == [hidden_cards_that_fit(case, case.line), hidden_cards_that_fit(case, case.rival)]
        and case.numbers[0] < case.numbers[1]
    ),
}

PRESETS = [("makao", players, {"preset": name}) for name in ("hungarian", "mau_mau") for players in (2, 3, 4)]
FOR_POINTS = {"preset": "mau_mau", "deals": 2}


@pytest.mark.parametrize("mixtures", [16, pytest.param(300, marks=pytest.mark.wide)])
def test_every_reason_is_true_of_its_position(mixtures):
    turning = {"powers": "2:draw2,9:reverse"}
    found = chain(
        cases([*usual_tables("makao", 10), *PRESETS, *map(makao_mixture, range(mixtures))], moves=70),
        staged_cases(stacked("makao", ["5H 2H 9C", ""], "KH")),
        staged_cases(stacked("makao", ["5H 2H 9H", "", 3], "KH", rules=turning)),
        staged_cases(stacked("makao", ["AH 3H 9C", 3], "2H", penalty=4, rules={"ace_stops_penalty": True})),
        staged_cases(stacked("makao", ["JS", 3], "KH", rules=FOR_POINTS)),
        staged_cases(stacked("makao", ["AH", 3], "KH", rules=FOR_POINTS)),
        staged_cases(stacked("makao", ["2C 5C 4C", 3], "KC", rules=FOR_POINTS)),
        staged_cases(stacked("makao", ["7H 7S", 3], "KH", rules={"preset": "hungarian"})),
        staged_cases(
            stacked("makao", ["AH 9C 8C", "AS 9D 8D"], "KH", rules={"preset": "hungarian"}), "play AH"
        ),
    )
    check_all(found, TRUTH, makao, makao_powers)
