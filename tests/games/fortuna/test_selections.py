"""What is sent ahead about a selection, held against the offers, and the reasons when there are none."""

import random
from itertools import combinations

import orjson
import pytest
from support.stacking import stacked

import kibic
from kibic.core.cards import CARDS
from kibic.games.fortuna.facts import objections_to, refused_with
from kibic.games.fortuna.selections import selections_of

MELDS = ["run 5H 6H 7H", "group 9C 9D 2S", "run QH KH AH", "run AS 3S 4S"]


def view_of(hand, pile="6D", melds=MELDS, **fields):
    return kibic.from_position(stacked("fortuna", [hand, 1], pile, melds=[melds, []], **fields)).view(0)


def preview_by_asking(view, cards):
    preview = {}
    for offer in view.offers(cards):
        kind = "meld" if offer["index"] is None else "add"
        preview[kind] = max(offer["points"], preview.get(kind, 0))
        if kind == "add":
            preview["joins"] = sorted({*preview.get("joins", []), offer["index"]})
    return preview


def preview_sent(selections, cards):
    key = " ".join(sorted(selections["alike"].get(card, card) for card in cards))
    preview = dict(selections["listed"].get(key, {}))
    return preview | ({"joins": sorted(preview["joins"])} if "joins" in preview else {})


@pytest.mark.parametrize("seed", range(16))
def test_every_selection_is_previewed_as_it_is_offered(seed):
    related = ["2C", "2C", "2D", "2H", "AH", "3H", "4H", "8H", "8H", "9H", "9H", "9S", "9C", "TH", "JH", "QH"]
    *hand, top = random.Random(seed).sample(related, 8)
    rules = {"repeat_suits": seed % 4 < 2, "take_to_add": seed % 8 < 4}
    view = view_of(" ".join(hand), top, has_drawn=seed % 2 == 0, rules=rules)
    selections = selections_of(view)
    assert selections["up_to"] == len(hand)
    for size in range(len(hand) + 1):
        for cards in combinations(hand, size):
            assert preview_sent(selections, cards) == preview_by_asking(view, cards), cards


def test_a_hand_of_sixty_gets_a_bounded_list_that_is_right_as_far_as_it_goes():
    dice = random.Random(1)
    hand = dice.sample([card.text for card in CARDS if card.text != "6D"] * 2, 60)
    view = view_of(" ".join(hand), melds=[], has_drawn=True)
    selections = selections_of(view)
    assert 3 <= selections["up_to"] < 13
    assert len(orjson.dumps(selections)) < 25_000
    for cards in (dice.sample(hand, 3) for _ in range(300)):
        assert preview_sent(selections, cards) == preview_by_asking(view, cards), cards


@pytest.mark.parametrize(
    ("cards", "index", "code"),
    [
        ("KC AC 3C", None, "run_out_of_order"),
        ("2C 2D 2H", None, "only_twos"),
        ("8C 8D 8H 8S 2C", None, "group_too_long"),
        ("8C 8D 8H 8S 8S", None, "group_too_long"),
        ("8C 8C 8D", None, "group_repeats_suit"),
        ("8C 8D JS", None, "group_mixes_ranks"),
        ("8C TC JS", None, "run_mixes_suits"),
        ("8C TD JS", None, "neither_run_nor_group"),
        ("8C 8D", None, "meld_too_short"),
        ("9H", 2, "does_not_continue"),
        ("3H", 2, "run_ends_in_ace"),
        ("KS", 3, "run_ends_in_ace"),
        ("9S", 3, "does_not_continue"),
        ("8C", 0, "run_mixes_suits"),
        ("8H TH", 0, "run_out_of_order"),
        ("9C", 1, "group_repeats_suit"),
        ("9H 9S", 1, "group_too_long"),
        ("8C", 1, "group_mixes_ranks"),
    ],
)
def test_cards_that_cannot_be_laid_get_their_own_reason(cards, index, code):
    assert objections_to(view_of(cards, has_drawn=True), cards.split())[index].code == code


def test_nothing_is_said_against_what_is_offered():
    assert set(objections_to(view_of("8H 9H TH", has_drawn=True), ["8H", "9H", "TH"])) == {1, 2, 3}


def test_a_refused_add_is_tried_at_the_open_end():
    texts = [move["text"] for move in refused_with(view_of("9H", has_drawn=True), ["9H"])]
    assert "add 2 9H low" in texts
