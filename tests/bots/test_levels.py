from itertools import islice

import pytest
from support.random_play import TABLES, positions, table_id
from support.stacking import stacked

import kibic
from kibic.bots.search import think, winning_chances


def choice(level, *position, **fields):
    return str(kibic.bot(level, 1).choose(kibic.from_position(stacked(*position, **fields)).view(0)))


@pytest.mark.parametrize(("name", "players", "rules"), TABLES, ids=table_id)
def test_the_quick_bots_finish_a_game_together(name, players, rules):
    game = kibic.new_game(name, players, 1, rules)
    bots = [kibic.bot(("steady", "beginner")[seat % 2], seat) for seat in range(players)]
    while not game.is_over and len(game.moves) < 5000:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    assert game.winners


@pytest.mark.parametrize(("name", "players", "rules"), TABLES, ids=table_id)
def test_every_line_that_the_expert_weighs_is_legal(name, players, rules):
    for game in islice(positions(name, players, rules, seed=1, cut_off=60), 1, None, 13):
        if not game.is_over:
            thought = think(game.view(game.to_move), 1, effort=0.001)
            assert thought.move in game.legal_moves()
            for line in thought.lines.values():
                trial = game.copy()
                assert all(trial.play(move) for move in line)


@pytest.mark.parametrize("level", kibic.BOT_LEVELS)
def test_the_seed_and_the_view_decide_the_move(level):
    view = kibic.from_position(stacked("makao", ["AS 9S 7H", 2], "7S")).view(0)
    used = kibic.bot(level, 7)
    used.choose(kibic.from_position(stacked("makao", ["8S 9S 4D", 1], "7S")).view(0))
    assert used.choose(view) == kibic.bot(level, 7).choose(kibic.view_from_dict(view.to_dict()))


def test_a_bot_is_asked_by_a_known_name_and_on_its_turn():
    with pytest.raises(ValueError, match="choose from random, beginner, steady, expert, master"):
        kibic.bot("wizard")
    with pytest.raises(ValueError, match="seat to move"):
        kibic.bot("steady").choose(kibic.new_game("makao").view(1))


def test_only_the_beginner_forgets_the_call_and_only_now_and_then():
    view = kibic.from_position(stacked("makao", ["9S KD", 5], "7S")).view(0)
    forgotten = {
        level: sum(not kibic.bot(level, seed).choose(view).call for seed in range(200))
        for level in kibic.BOT_LEVELS
    }
    assert forgotten["steady"] == forgotten["expert"] == forgotten["master"] == 0
    assert 10 < forgotten["beginner"] < 45


@pytest.mark.parametrize("level", ["steady", "expert", "master"])
class TestGoodSense:
    def test_brings_back_a_player_who_is_about_to_win(self, level):
        assert choice(level, "makao", ["9S 2S KS 8S", ""], "7S") == "play 2S"

    def test_asks_for_the_suit_of_its_last_card(self, level):
        assert choice(level, "makao", ["AS KD", 6], "7S") == "play AS D makao"

    def test_takes_a_pile_that_lays_the_queen_of_spades(self, level):
        assert choice(level, "fortuna", ["QH QD 4C 7D 9H", 11], "QS") == "take group QD QH QS"

    def test_does_not_throw_a_two(self, level):
        assert choice(level, "fortuna", ["2C 4C 9D KH", 11], "7S", has_drawn=True) != "discard 2C"


def test_the_expert_goes_out_when_that_wins_the_match_and_not_when_it_loses():
    def ends_the_match(totals):
        position = stacked(
            "fortuna", ["5H 6H 7H KD", "4C 9D JS 7S 8C TH"], "3S", has_drawn=True, totals=totals
        )
        game = kibic.from_position(position, 1)
        while game.to_move == 0:
            game.play(kibic.bot("expert", 1).choose(game.view(0)))
        return game.is_over

    assert ends_the_match([490, 480])
    assert not ends_the_match([500, 660])


def test_the_expert_splits_its_cards_so_that_all_are_laid():
    """Greedily laying the group of sevens would strand both runs."""
    position = stacked("fortuna", ["5H 6H 7H 7S 8S 9S 7D", 1], "3C", has_drawn=True, rules={"deals": 1})
    game = kibic.from_position(position, 1)
    while game.to_move == 0:
        game.play(kibic.bot("expert", 1).choose(game.view(0)))
    assert game.position()["totals"][0] == 40


def test_winning_chances_favour_the_player_who_is_nearly_out():
    game = kibic.from_position(stacked("makao", ["9S", 9, 9], "7S"))
    chances = winning_chances(game, 1)
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > 0.5


@pytest.mark.parametrize("level", ["steady", "expert", "master"])
@pytest.mark.parametrize(
    ("preset", "hand"),
    [("hungarian", "9S 9D 9H"), ("hungarian", "JS JD"), ("mau_mau", "AS AD 8D 4D"), ("mau_mau", "JD")],
)
def test_a_sure_win_is_taken(level, preset, hand):
    game = kibic.from_position(stacked("makao", [hand, 1], "TS", rules={"preset": preset}), 1)
    while game.to_move == 0:
        game.play(kibic.bot(level, 1).choose(game.view(0)))
    assert game.winners == [0]
    assert "draw" not in map(str, game.moves)


@pytest.mark.parametrize(("name", "players", "rules"), TABLES[::3], ids=table_id)
def test_every_legal_move_has_a_value_and_the_expert_plays_the_best(name, players, rules):
    for game in islice(positions(name, players, rules, seed=5, cut_off=60), 0, None, 20):
        if not game.is_over:
            view = game.view(game.to_move)
            values = kibic.move_values(view)
            assert set(values) == set(view.legal_moves())
            assert all(0 <= chance <= 1 for chance in values.values())
            assert values[kibic.bot("expert", 0).choose(view)] > max(values.values()) - 0.03
    assert kibic.move_values(game.view(None)) == {}


def test_forgetting_the_call_is_valued_below_calling():
    values = kibic.move_values(kibic.from_position(stacked("makao", ["9S KD", 4], "7S")).view(0))
    assert list(map(str, values)) == ["play 9S makao", "play 9S"]
