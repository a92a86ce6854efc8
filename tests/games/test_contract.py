"""What holds for every game, seat count and option, under random play."""

import copy
import json
import pickle
import random
from collections import Counter
from itertools import islice

import pytest
from support.notation import all_cards
from support.random_play import TABLES, makao_mixture, positions, table_id
from support.stacking import pack_of, stacked

import kibic

MORE_MIXTURES = [pytest.param(*makao_mixture(seed), marks=pytest.mark.wide) for seed in range(6, 40)]
every_table = pytest.mark.parametrize(("name", "players", "rules"), TABLES + MORE_MIXTURES, ids=table_id)


def redealt(position, seat, chance):
    """The same position with every card that a seat cannot see dealt anew."""
    top, *buried = position["pile"].split() or [""]
    hands = [hand.split() for hand in position["hands"]]
    stock = position["stock"].split()
    known = {seat, position["to_move"] if position.get("more") else seat}  # A promise tells of a card.
    hidden = [cards for holder, cards in enumerate(hands) if holder not in known] + [stock, buried]
    unseen = [card for cards in hidden for card in cards]
    chance.shuffle(unseen)
    for cards in hidden:
        cards[:] = [unseen.pop() for _ in cards]
    changed = {
        "hands": [" ".join(hand) for hand in hands],
        "stock": " ".join(stock),
        "pile": " ".join([top, *buried]),
    }
    if position.get("drawn") and position["to_move"] != seat:
        changed["drawn"] = hands[position["to_move"]][0]
    return position | changed


@every_table
def test_cards_are_conserved_and_every_listed_move_is_accepted(name, players, rules):
    for game in positions(name, players, rules, seed=1):
        assert all_cards(game.position()) == pack_of(name, rules)
        moves = game.legal_moves()
        assert bool(moves) != game.is_over
        assert len(set(moves)) == len(moves)
        for move in moves:
            assert game.copy().play(str(move))


@every_table
def test_redealing_unseen_cards_changes_no_view(name, players, rules):
    chance = random.Random(2)
    for game in islice(positions(name, players, rules, seed=2), 0, None, 5):
        for seat in (None, game.to_move, chance.randrange(players)):
            view, other = (
                game.view(seat),
                kibic.from_position(redealt(game.position(), seat, chance)).view(seat),
            )
            assert other.to_dict() == view.to_dict()
            assert other.legal_moves() == view.legal_moves()


@every_table
def test_a_history_shows_only_the_seats_own_hidden_cards(name, players, rules):
    *_, game = positions(name, players, rules, seed=3)
    first_hand = kibic.new_game(name, players, 3, rules).view(1).to_dict()["hand"]
    assert sorted(kibic.new_game(name, players, 3, rules).view(1).history[0].to_dict()["cards"]) == sorted(
        first_hand
    )
    for seat in (None, *range(players)):
        for event in game.view(seat).history:
            if "cards" in (data := event.to_dict()):
                is_own = seat is not None and (event.kind == "deal" or event.seat == seat)
                assert (data["cards"] is not None) == is_own
                assert not is_own or len(data["cards"]) == data["count"]


@every_table
def test_games_and_views_survive_being_stored(name, players, rules):
    for game in islice(positions(name, players, rules, seed=4), 0, None, 23):
        position = json.loads(json.dumps(game.position()))
        assert kibic.from_position(position).position() == position
        for seat in (None, 0, game.to_move):
            view = game.view(seat)
            data = json.loads(json.dumps([view.to_dict(), [event.to_dict() for event in view.history]]))
            for twin in (kibic.view_from_dict(*data), pickle.loads(pickle.dumps(view))):
                assert (twin, twin.legal_moves()) == (view, view.legal_moves())
        twins = [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
        for twin in twins:
            twin.playout(1, 150)
        assert game.position() == position
        assert len({(twin.record(), repr(twin.view(0).history)) for twin in twins}) == 1


@every_table
def test_a_playout_is_a_game_like_any_other(name, players, rules):
    game, again = (kibic.new_game(name, players, 5, rules) for _ in range(2))
    assert game.playout(6, 300) == len(game.moves) > 0
    for move in game.moves:
        again.play(str(move))
    assert (again.position(), again.history) == (game.position(), game.history)
    assert kibic.from_record(game.record()).position() == game.position()


@every_table
def test_standings_put_the_winners_first_and_moves_are_data(name, players, rules):
    for game in positions(name, players, rules, seed=7):
        for move in game.legal_moves()[:3]:
            data = json.loads(json.dumps(move.to_dict()))
            assert (data["text"], data["kind"]) == (str(move), move.kind)
    standings = game.standings()
    assert sorted(standing.seat for standing in standings) == list(range(players))
    assert [standing.place for standing in standings] == sorted(standing.place for standing in standings)
    if game.is_over:
        assert [standing.seat for standing in standings if standing.place == 1] == game.winners


@pytest.mark.parametrize("players", range(2, 21))
def test_makao_ends_under_the_usual_rules(players):
    game = kibic.new_game("makao", players, players)
    game.playout(1)
    assert game.to_move is None
    assert [game.position()["hands"][seat] for seat in game.winners] == [""]


@pytest.mark.parametrize("players", range(2, 6))
def test_a_fortuna_match_ends_under_the_usual_rules(players):
    """Random players may never reach 501, so these lay cards whenever they can."""
    game, chance = kibic.new_game("fortuna", players, players), random.Random(players)
    while not game.is_over and len(game.moves) < 10_000:
        moves = game.legal_moves()
        game.play(chance.choice([move for move in moves if move.kind not in ("draw", "discard")] or moves))
    totals = game.position()["totals"]
    assert [totals[seat] for seat in game.winners] == [max(totals)]
    assert max(totals) >= 501


def test_a_playout_chooses_evenly_among_the_listed_moves():
    game = kibic.from_position(stacked("makao", ["AS 9S", 5], "7S", rules={"free_draw": True}))
    chosen = Counter()
    for seed in range(3300):
        twin = game.copy()
        twin.playout(seed, 1)
        chosen[twin.moves[0]] += 1
    assert set(chosen) == set(game.legal_moves())
    assert len(chosen) == 11
    assert all(230 < count < 370 for count in chosen.values())


@pytest.mark.parametrize("name", kibic.GAMES)
def test_an_imagined_game_keeps_no_history_and_ends_with_its_deal(name):
    game = kibic.new_game(name, 3, 1)
    before, imagined = game.position(), game.imagine(2)
    imagined.playout(3)
    assert imagined.winners
    assert (imagined.history, imagined.position().get("deal", 1), game.position()) == ((), 1, before)
    with pytest.raises(ValueError, match="imagined"):
        imagined.record()
