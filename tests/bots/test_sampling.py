from collections import Counter
from itertools import islice

import pytest
from support.random_play import TABLES, positions, table_id
from support.stacking import played, stacked

import kibic
from kibic.bots.catalogue import recall


def sampled_hands(game, viewer, seat):
    return [
        kibic.sample_game(game.view(viewer), seed).position()["hands"][seat].split() for seed in range(60)
    ]


@pytest.mark.parametrize(("name", "players", "rules"), TABLES, ids=table_id)
def test_a_sample_is_a_whole_game_that_shows_the_same_view(name, players, rules):
    for game in islice(positions(name, players, rules, seed=1), 0, None, 11):
        for seat in (game.to_move, 0, None):
            view = game.view(seat)
            sample = kibic.sample_game(view, len(game.moves))
            assert sample.view(seat) == view
            assert kibic.from_position(sample.position()).position() == sample.position()


@pytest.mark.parametrize(("name", "players", "rules"), TABLES, ids=table_id)
def test_what_is_remembered_as_certain_is_true(name, players, rules):
    for game in islice(positions(name, players, rules, seed=2), 0, None, 7):
        memory = recall(game.view(0), presume=False)
        assert memory.pile == game.pile[len(game.pile) - len(memory.pile) :]
        for seat in range(1, players):
            assert not Counter(memory.known[seat]) - Counter(game.hands[seat])
            assert not memory.lacks(seat) & game.hands[seat].once


def test_a_player_who_drew_on_a_suit_holds_at_most_the_drawn_card_of_it():
    game = played(stacked("makao", ["9S 4D 5D", "4H 5H 6H KC QC"], "7S", "KD"), "play 9S", "draw", "pass")
    fitting = [sum(card[0] == "9" or card[1] == "S" for card in hand) for hand in sampled_hands(game, 0, 1)]
    assert set(fitting) == {0, 1}


def test_cards_that_went_into_a_hand_with_the_pile_stay_there():
    position = stacked("fortuna", ["QS 7H 4D 9C", "5H 6H KD 3C 8D"], "JC", "TC TD TH")
    game = played(
        position, "draw", "discard QS", "draw", "discard KD", "draw", "discard 7H", "take run 5H 6H 7H"
    )
    hands = sampled_hands(game, 0, 1)
    assert all({"QS", "KD"} <= set(hand) for hand in hands)
    assert len({tuple(hand) for hand in hands}) > 50


def test_after_a_reshuffle_the_stock_is_the_old_pile():
    game = kibic.new_game("fortuna", 2, 1)
    while not game.position()["reshuffled"]:
        game.play(game.legal_moves()[-1] if game.view(None).has_drawn else "draw")
    drawer, other = game.to_move, 1 - game.to_move
    assert {tuple(hand) for hand in sampled_hands(game, drawer, other)} == {
        tuple(map(str, game.hands[other]))
    }
