import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kibic
from kibic import records


def random_game(name, seed):
    dice, kind = random.Random(seed), kibic.GAMES[name]
    rules = {option.name: dice.random() < 0.5 for option in kind.options if isinstance(option.default, bool)}
    game = kibic.new_game(
        name, dice.randint(kind.min_players, kind.max_players), dice.getrandbits(256), rules
    )
    game.playout(seed, dice.randrange(400))
    return game


@pytest.mark.parametrize("name", kibic.GAMES)
@pytest.mark.parametrize("from_position", [False, True])
def test_a_record_reads_back_and_verifies(name, from_position):
    for seed in range(30):
        game = random_game(name, seed)
        if from_position:
            game = kibic.from_position(game.position(), seed)
            game.playout(seed, 200)
        again = kibic.from_record(game.record())
        assert (again.position(), again.moves, again.start) == (game.position(), game.moves, game.start)
        assert again.history == game.history
        assert records.verify(records.read_record(game.record())).confirmed
        again.playout(1, 200), game.playout(1, 200)
        assert again.position() == game.position()


@settings(derandomize=True, max_examples=200, database=None, deadline=None)
@given(st.text(st.sampled_from("ő Ж\"'”“[]\\#;{}\n\r\x00\x1b\u2028a"), max_size=60))
def test_a_name_stays_a_name(name):
    text = kibic.new_game("makao", seed=1).record([name, "Guest"])
    printable = name.replace("\x00", "").replace("\x1b", "")
    names = records.read_record(text).names
    assert (names.get(0, ""), names[1]) == (" ".join(printable.split()), "Guest")


@pytest.mark.parametrize("names", ["ab", ["one"], [1, 2], ["x" * 61, None]])
def test_bad_names_are_refused(names):
    with pytest.raises(ValueError, match="name"):
        kibic.new_game("makao").record(names)


@pytest.mark.parametrize("name", kibic.GAMES)
def test_a_game_with_guessed_cards_is_recorded_as_it_stands(name):
    game = kibic.new_game(name, 3, seed=1)
    game.playout(1, 10)
    guess = kibic.sample_game(game.view(0), seed=2)
    guess.playout(3, 5)
    assert kibic.from_record(guess.record()).position() == guess.position()
