"""Each kind of reason, read back from its English sentence and held against the real game."""

from itertools import chain

from support.reasons import ENGLISH, cases, check_all, staged_cases
from support.stacking import stacked

from kibic.coach import makao
from kibic.locales.cards import suit_name

SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}


def next_seat(game):
    finished = game.position()["finished"]
    seats = [(game.to_move + step) % game.players for step in range(1, game.players)]
    return next(seat for seat in seats if seat not in finished)


def their_cards(case):
    return len(case.game.hands[next_seat(case.game)])


def fitting_cards(game):
    return {move.card for move in game.legal_moves() if move.card}


def suit_to_follow(game):
    return game.position()["suit"] or game.pile[-1].suit


def named_suit(case):
    return next(letter for name, letter in SUITS.items() if name in case.sentence)


def gives_penalty(case):
    return case.line[0].card.rank in "23"


def did_not_follow(case):
    game, suit, seat = case.game, named_suit(case), next_seat(case.game)
    due = None
    for event in (event.to_dict() for event in game.history):
        if "card" in event:
            due = event.get("suit") or event["card"][1]
        elif (
            event["seat"] == seat
            and due == suit
            and (event["kind"] == "pass" or event.get("reason") == "turn")
        ):
            return suit_to_follow(case.after(case.line)) == suit
    return False


def keeps(case, ranks):
    (card,) = case.cards
    return card[0] in ranks and card in case.kept(case.line) and card == str(case.rival[0].card)


def hidden_cards_that_fit(case, line):
    game, (move,) = case.game, line
    # Once a pile is shuffled back, its cards are hidden again.
    hidden = game.stock + [
        card for seat, hand in enumerate(game.hands) if seat != game.to_move for card in hand
    ]
    wild = game.rules["wild_aces"] or move.suit
    suit = move.suit or move.card.suit
    return sum(
        card.suit == suit or card.rank == move.card.rank or bool(wild and card.rank == "A") for card in hidden
    )


def brings_back(case):
    seat, otherwise = next_seat(case.game), case.after(case.rival)
    if otherwise.position()["drawn"]:
        otherwise.play("pass")
    is_back = len(case.after(case.line).hands[seat]) > 0
    return their_cards(case) == 0 and is_back and seat in otherwise.position()["finished"]


TRUTH = {
    "call": lambda case: case.line[0].call and len(case.game.hands[case.game.to_move]) == 2,
    "last_card": lambda case: (
        [str(card) for card in case.game.hands[case.game.to_move]] == [str(case.line[0].card)]
    ),
    "only_card": lambda case: fitting_cards(case.game) == {case.line[0].card},
    "no_answer": lambda case: case.game.position()["penalty"] and not fitting_cards(case.game),
    "drawn_unfit": lambda case: case.game.position()["drawn"] and not fitting_cards(case.game),
    "nothing_fits": lambda case: not case.game.position()["drawn"] and not fitting_cards(case.game),
    "bring_back": brings_back,
    "pass_penalty": lambda case: (
        gives_penalty(case)
        and case.numbers == [case.game.position()["penalty"] + int(case.line[0].card.rank)]
    ),
    "attack": lambda case: gives_penalty(case) and case.numbers == [their_cards(case)],
    "stop_penalty": lambda case: (
        case.numbers == [case.game.position()["penalty"]] and case.after(case.line).position()["penalty"] == 0
    ),
    "penalise": lambda case: (
        gives_penalty(case)
        and case.numbers == [case.game.position()["penalty"] + int(case.line[0].card.rank)]
    ),
    "keep_suits": lambda case: case.numbers == [len({card[1] for card in case.kept(case.line)})],
    "twin": lambda case: case.cards == [str(case.line[0].card)] and case.cards[0] in case.kept(case.line),
    "block": did_not_follow,
    "keep_for_the_end": lambda case: keeps(case, "23") and case.numbers == [their_cards(case)],
    "keep_penalty_card": lambda case: keeps(case, "23"),
    "keep_ace": lambda case: keeps(case, "A"),
    "shed": lambda case: case.numbers == [len(case.kept(case.line))],
    "long_suit": lambda case: (
        suit_to_follow(case.after(case.line)) == named_suit(case)
        and case.numbers == [sum(card[1] == named_suit(case) for card in case.kept(case.line))]
    ),
    "same_rank": lambda case: any(
        card[0] == case.line[0].card.rank and card[1] != case.line[0].card.suit
        for card in case.kept(case.line)
    ),
    "plays_another": lambda case: case.cards == [str(case.rival[0].card), str(case.line[0].card)],
    "keeps": lambda case: case.cards == [str(case.rival[0].card)] and case.line[0].card is None,
    "sheds": lambda case: case.cards == [str(case.line[0].card)] and case.rival[0].card is None,
    "asks_another": lambda case: case.sentence.startswith(
        f"It asks for {suit_name(ENGLISH, case.line[0].suit)} "
    ),
    "hard_to_follow": lambda case: (
        case.numbers == [hidden_cards_that_fit(case, case.line), hidden_cards_that_fit(case, case.rival)]
        and case.numbers[0] < case.numbers[1]
    ),
}


def test_every_reason_is_true_of_its_position():
    found = chain(
        cases("makao", games=50, moves=150),
        staged_cases(stacked("makao", ["5H 2H 9C", ""], "KH")),
        staged_cases(stacked("makao", ["AH 3H 9C", 3], "2H", penalty=4, rules={"ace_stops_penalty": True})),
    )
    check_all(found, TRUTH, makao)
