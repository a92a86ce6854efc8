"""The fast listing and the offers, each against trying every order of the cards."""

import random
from itertools import permutations

import pytest
from support.notation import shape
from support.stacking import stacked

import kibic

CLOSE_CARDS = "AH 3H 4H 5H QH KH AS AD 3S 3D 2C 2S".split() * 2


def accepted(game, verb, orders):
    for cards in set(orders):
        for form in ("run", "group"):
            try:
                game.copy().play(move := f"{verb} {form} {' '.join(cards)}")
            except kibic.IllegalMove:
                continue
            yield shape(move)


@pytest.mark.parametrize("repeat_suits", [False, True])
@pytest.mark.parametrize("has_drawn", [False, True])
def test_listing_and_offers_miss_no_meld(has_drawn, repeat_suits):
    chance, verb, found = random.Random(1), "meld" if has_drawn else "take", 0
    for _ in range(25):
        top, *hand = chance.sample(CLOSE_CARDS, 7)
        position = stacked(
            "fortuna", [" ".join(hand), 3], top, has_drawn=has_drawn, rules={"repeat_suits": repeat_suits}
        )
        game = kibic.from_position(position, 1)
        listed = [shape(move) for move in game.legal_moves() if move.kind == verb]
        assert sorted(listed) == sorted(set(accepted(game, verb, permutations([top, *hand], 3))))
        for selected in (hand[:3], hand[3:], hand[:2], hand[2:]):
            offered = [shape(offer["moves"][0]) for offer in game.view(0).offers(selected)]
            cards = selected if has_drawn else [top, *selected]
            assert sorted(offered) == sorted(set(accepted(game, verb, permutations(cards))))
            found += len(offered)
    assert found > 10


def offers(hand, selected, **fields):
    game = kibic.from_position(stacked("fortuna", [hand, 3], "9H", **fields))
    return [(offer["moves"], offer["points"]) for offer in game.view(0).offers(selected)]


def test_several_cards_join_a_run_at_either_end():
    assert offers("4H 2C 9H KD", "9H 2C 4H", has_drawn=True, melds=[["run 5H 6H 7H"], []]) == [
        (["add 0 4H low", "add 0 2C high", "add 0 9H high"], 25)
    ]


def test_a_two_is_offered_each_end_with_its_worth():
    assert offers("2C KD", "2C", has_drawn=True, melds=[["run 5H 6H 7H"], []]) == [
        (["add 0 2C high"], 10),
        (["add 0 2C low"], 5),
    ]


def test_the_ace_of_a_full_run_may_lie_at_either_end():
    cards = "AH 2C 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    assert [points for _, points in offers(cards, cards, has_drawn=True)] == [100, 96]


def test_the_top_card_is_offered_as_an_add_only_under_that_rule():
    melds = [["run 6H 7H 8H"], []]
    assert offers("KD", "", melds=melds) == []
    assert offers("KD", "", melds=melds, rules={"take_to_add": True}) == [(["take add 0 9H high"], 10)]


def test_nothing_is_offered_for_cards_not_held_or_out_of_turn():
    assert offers("5H 6H KD", "5H 6H 7H", has_drawn=True) == []
    assert offers("5H 6H 7H", "5H 6H 7H", has_drawn=True, to_move=1) == []
