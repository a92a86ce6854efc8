import pickle

import pytest

import kibic
from kibic import Card


def test_a_card_is_made_from_its_text_and_equals_it():
    assert Card("QS") is Card(" q♠ ") is Card(Card("QS")) is pickle.loads(pickle.dumps(Card("QS")))
    assert Card("10h") == "TH" != Card("QS")
    assert {Card("4D"): 1}["4D"] == 1


@pytest.mark.parametrize("text", ["", "QX", 12, None])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(ValueError, match="is not a card"):
        Card(text)


def test_a_hand_reads_like_a_sorted_list():
    hand = kibic.new_game("makao", 3, 1).view(0).hand
    assert sorted(set(hand)) == sorted(hand) == list(hand) == ["5D", "JD", "6H", "7H", "AS"]
    assert (hand[0], hand[-1], hand[1:3], max(hand)) == ("5D", "AS", ["JD", "6H"], "AS")


def test_a_view_knows_what_a_card_counts():
    fortuna = kibic.new_game("fortuna").view(0)
    mau_mau = kibic.new_game("makao", rules={"preset": "mau_mau"}).view(0)
    assert [fortuna.card_points(card) for card in ("QS", Card("2C"), "7H")] == [50, 10, 5]
    assert [mau_mau.card_points(card) for card in ("JS", "2C", "2D", "KH")] == [25, 10, 2, 10]


def test_equal_events_hash_alike():
    first, second = (kibic.new_game("fortuna", 2, 1) for _ in range(2))
    assert len({*first.history, *second.history, *first.play("draw"), *second.play("draw")}) == 2
