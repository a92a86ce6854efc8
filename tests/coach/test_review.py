import json
import pickle

import pytest
from support.finished import blundered_game, played_out
from support.stacking import played, stacked

import kibic
from kibic.coach import review as reviewing
from kibic.coach.review import Review, Reviewer, decisions_of
from kibic.coach.wording import explain_mistake, graphs_deals, summary_of
from kibic.locales import translator
from kibic.records import read_record

ENGLISH = translator("en")


def reviewed(game, seat=0, effort=0.02):
    return Reviewer(read_record(game.record()), seat, effort).work(600).result


def test_finds_the_blunder_and_the_better_move():
    review = reviewed(blundered_game())
    ((decision, found),) = review.mistakes
    assert (decision, found.better, found.chance) == ((1, ("play 5H",)), ("play 2H",), 0)
    assert found.cost > 0.2
    assert review.graph[-1] == (2, [0, 1])
    assert Review.from_dict(json.loads(json.dumps(review.to_dict()))).mistakes == review.mistakes


def test_a_forgotten_call_is_a_mistake():
    ((_, found),) = reviewed(played(stacked("makao", ["5H 9H", 4], "KH"), "play 5H"), effort=0.3).mistakes
    assert found.better[0].endswith("makao")


def test_judges_by_what_the_player_could_know():
    """The nine is fatal only if the opponent's last card happens to be a nine.

    The call is forgotten too, so that any bot finds fault with the move.
    """
    games = [played(stacked("makao", ["5H 9H", last], "KH"), "play 9H") for last in ("9S", "5S")]
    reviewers = [Reviewer(read_record(game.record()), 0, 0.3).work(600) for game in games]
    assert reviewers[0].first_looks == reviewers[1].first_looks != [None]
    assert reviewers[0].result.mistakes == reviewers[1].result.mistakes != []
    assert reviewers[0].result.graph != reviewers[1].result.graph


def test_noise_is_no_mistake():
    """Two cards that are alike in every way: whichever the samples favour, neither is better."""
    suspected = 0
    for rank in "456789":
        for suit in "CD":
            game = played(stacked("makao", [f"{rank}C {rank}D QS JS", 4], f"{rank}H"), f"play {rank}{suit}")
            reviewer = Reviewer(read_record(game.record()), 0, 0.005).work(600)
            suspected += len(reviewer.second_looks)
            assert reviewer.result.mistakes == []
    assert suspected > 0


def test_a_fortuna_turn_is_judged_whole_and_its_order_is_no_mistake():
    position = stacked("fortuna", ["JS QS KS 4C 4D 4H 9D", 9], "7D", has_drawn=True, rules={"deals": 1})
    for melds in (["meld run JS QS KS", "meld group 4H 4C 4D"], ["meld group 4C 4D 4H", "meld run JS QS KS"]):
        game = played(position, *melds, "discard 9D")
        assert list(decisions_of(read_record(game.record()), 0)) == [(0, (*melds, "discard 9D"))]
        assert reviewed(game).mistakes == []


def test_throwing_away_the_winning_queen_is_a_mistake():
    position = stacked("fortuna", ["JS QS KS", 3], "7D", has_drawn=True, rules={"deals": 1})
    ((_, found),) = reviewed(played(position, "discard QS")).mistakes
    assert (found.better, found.chance + found.cost) == (("meld run JS QS KS",), pytest.approx(1))


def test_steps_and_pickling_do_not_change_the_result():
    game = played_out(kibic.new_game("makao", 2, seed=5), ["random", "steady"])
    reviewer, progress = Reviewer(read_record(game.record()), 0, 0.005), [0]
    while reviewer.result is None:
        reviewer = pickle.loads(pickle.dumps(reviewer.work(0)))
        progress.append(reviewer.progress)
    assert progress == sorted(set(progress))
    assert reviewer.result == reviewed(game, effort=0.005)
    costs = [found.cost for _, found in reviewer.result.mistakes]
    assert costs == sorted(costs, reverse=True)
    assert all(sum(chances) == pytest.approx(1, abs=0.01) for _, chances in reviewer.result.graph)


def test_playing_for_places_the_graph_is_still_of_winning():
    game = played_out(kibic.new_game("makao", 4, seed=3, rules={"play_on": True}), ["steady"] * 4)
    review = reviewed(game, effort=0.001)
    assert review.graph[-2][1] == [seat in game.winners for seat in range(4)]


def test_a_match_for_points_speaks_of_prospects():
    rules = {"preset": "hungarian", "deals": 2}
    game = played(stacked("makao", ["9S", "8S"], "KS", rules=rules | {"free_draw": True}), "draw")
    record = read_record(game.record())
    (mistake,) = reviewed(game).mistakes
    assert explain_mistake(record, mistake, ENGLISH).price.startswith("Prospects in this deal: ")
    assert graphs_deals(record)
    assert not graphs_deals(read_record(blundered_game().record()))


def test_a_very_long_game_is_sampled_and_says_so(monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_DECISIONS", 2)
    review = reviewed(played_out(kibic.new_game("makao", 2, seed=1), ["random", "random"]), effort=0.001)
    assert review.judged == 2 < review.decisions
    assert f"the game had {review.decisions} in all" in " ".join(summary_of(review, ENGLISH))


@pytest.mark.parametrize("name", kibic.GAMES)
def test_any_play_from_any_position_can_be_reviewed_and_told(name):
    for seed in range(6 if kibic.COMPILED else 1):
        kind = kibic.GAMES[name]
        rules = {option.name: seed % 2 == 0 for option in kind.options if isinstance(option.default, bool)}
        game = kibic.new_game(name, [2, 3, kind.max_players][seed % 3], seed, rules)
        game.playout(seed, 15 * seed)
        game = kibic.from_position(game.position(), seed)
        game.playout(seed, 12)
        record, review = read_record(game.record()), reviewed(game, effort=0.001)
        assert review.graph[-1][0] == len(game.moves)
        for mistake in review.mistakes:
            assert explain_mistake(record, mistake, ENGLISH).why.endswith(".")


def test_a_game_with_no_moves():
    review = reviewed(kibic.new_game("makao", seed=1))
    assert (len(review.graph), review.decisions, review.mistakes) == (1, 0, [])
