"""The shuffle as docs/records.md describes it, redone without the engine; and its uniformity."""

import hashlib
import math
from collections import Counter
from pathlib import Path

import pytest

import kibic
from kibic.core.cards import CARDS
from kibic.core.shuffle import shuffle

PACKS = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"] * 2


def described_shuffle(cards, seed, deal, reshuffle):
    stream = iter(hashlib.shake_256(b"kibic %d %d %d" % (seed, deal, reshuffle)).digest(2000))
    cards, n = list(cards), len(cards)
    while n > 1:
        byte = next(stream)
        if byte < 256 - 256 % n:
            cards[byte % n], cards[n - 1] = cards[n - 1], cards[byte % n]
            n -= 1
    return cards


def stated(game):
    headers = (line[1:-2].split(' "') for line in game.record().splitlines() if line.startswith("["))
    return {name: value.split() for name, value in headers}


@pytest.mark.parametrize(("name", "players", "each"), [("makao", 17, 5), ("fortuna", 5, 11)])
def test_the_description_gives_every_deal_and_reshuffle(name, players, each):
    reshuffles = 0
    for seed in (0, 1, 2**256 - 1, 3**150):
        game = kibic.new_game(name, players, seed)
        expected, counts = {}, Counter()
        while not game.is_over and len(game.moves) < 600:
            before = game.position()
            deal, moves = before.get("deal", 1), game.legal_moves()
            # Drawing and discarding alone run Fortuna's stock dry.
            move = moves[0] if moves[0].kind != "meld" and moves[0].kind != "add" else moves[-1]
            if any(event.kind == "reshuffle" for event in game.play(move)):
                pile = before["pile"].split()[::-1] + ([str(move.card)] if move.kind == "play" else [])
                counts[deal] += 1
                new_stock = described_shuffle(pile[:-1], seed, deal, counts[deal])
                expected[f"Deal {deal} Reshuffle {counts[deal]}"] = new_stock[::-1]
        record = stated(game)
        for deal in range(1, game.position().get("deal", 1) + 1):
            cards = described_shuffle(PACKS, seed, deal, 0)
            for seat in range(players):
                assert sorted(record.pop(f"Deal {deal} Hand {seat}")) == sorted(cards[seat * each :][:each])
            expected[f"Deal {deal} Upcard"] = [cards[players * each]]
            expected[f"Deal {deal} Stock"] = cards[: players * each : -1]
        assert {name: cards for name, cards in record.items() if name.startswith("Deal")} == expected
        assert record["SeedHash"] == [hashlib.sha256(b"%d" % seed).hexdigest()]
        reshuffles += counts.total()
    assert reshuffles >= 4


def test_the_manuals_examples():
    manual = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    assert f"`{' '.join(described_shuffle(PACKS, 1, 1, 0)[:5])}`" in manual
    examples = [block.partition("```")[0] for block in manual.split("```text\n")[1:]]
    assert [len(kibic.from_record(example).moves) for example in examples] == [2, 3]


def unevenness(counts, cells, freedom):
    """Chi-squared in standard deviations from its mean (Wilson and Hilferty's normal approximation)."""
    expected = counts.total() / cells
    chi = (
        sum((count - expected) ** 2 for count in counts.values()) / expected
        + (cells - len(counts)) * expected
    )
    return abs((chi / freedom) ** (1 / 3) - 1 + 2 / (9 * freedom)) / math.sqrt(2 / (9 * freedom))


def engine_shuffle(cards, seed, deal=1, reshuffle=0):
    cards = list(cards)
    shuffle(cards, seed, deal, reshuffle)
    return cards


def biased_shuffle(cards, seed):
    """The usual mistake: no byte is passed over."""
    cards = list(cards)
    for last, byte in zip(
        range(len(cards) - 1, 0, -1), hashlib.shake_256(b"%d" % seed).digest(104), strict=False
    ):
        cards[last], cards[byte % (last + 1)] = cards[byte % (last + 1)], cards[last]
    return cards


def unevenness_of_places(shuffled):
    counts = Counter(pair for seed in range(6000) for pair in enumerate(shuffled(CARDS * 2, seed)))
    return unevenness(counts, 104 * 52, 104 * 51)


def test_every_card_is_as_likely_in_every_place():
    assert unevenness_of_places(engine_shuffle) < 3.5


def test_that_test_sees_a_slight_bias():
    assert unevenness_of_places(biased_shuffle) > 6


def test_every_order_of_five_cards_is_as_likely():
    orders = Counter(tuple(engine_shuffle(CARDS[:5], seed, 1, 1)) for seed in range(30_000))
    assert unevenness(orders, 120, 119) < 3.5


@pytest.mark.parametrize("other", [(0, 2, 0), (0, 1, 1), (1, 1, 0)], ids=["deal", "reshuffle", "seed"])
def test_one_shuffle_says_nothing_of_the_next(other):
    step, deal, reshuffle = other
    pairs = Counter(
        (*engine_shuffle(CARDS[:4], seed), *engine_shuffle(CARDS[:4], seed + step, deal, reshuffle))
        for seed in range(0, 20_000, 2)
    )
    assert unevenness(pairs, 24 * 24, 24 * 24 - 1) < 3.5
