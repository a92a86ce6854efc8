"""Makaó's presets, powers and matches for points, in the terminal."""

import random
import re

import pytest
from support.random_play import makao_mixture
from support.stacking import stacked
from typer.testing import CliRunner

import kibic
from kibic.cli import build_app
from kibic.locales import LANGUAGES, translator
from kibic.terminal.local import LocalGame
from kibic.terminal.screen import Screen

HUNGARIAN, MAU_MAU = {"preset": "hungarian"}, {"preset": "mau_mau"}


class FirstMove:
    def choose(self, view):
        return view.legal_moves()[0]


def sit(game, language="en", bot=FirstMove):
    game = game if isinstance(game, kibic.Game) else kibic.from_position(game, seed=1)
    local = LocalGame(Screen(translator(language)), game, [bot()] * (game.players - 1), "Ann", pause=0)
    local.view = game.view(0)
    local.show_table()
    return local


def position(hands, top, rules, **fields):
    return stacked("makao", hands, top, rules=rules, **fields)


def run(*arguments, typed=""):
    return CliRunner().invoke(build_app(), list(arguments), input=typed, env={"LC_ALL": "C"})


TELL = position(["7S 7D JH JC QS", "8C 9C TC"], "9S", HUNGARIAN)


@pytest.mark.parametrize(
    ("language", "lines", "moves"),
    [
        ("en", ["qs q"], "play QS Q"),
        ("en", ["qs 10"], "play QS T"),
        ("en", ["qs", "3"], "play QS 9"),
        ("en", ["7s 7d"], "play 7S more, play 7D"),
        ("en", ["play 7s more", "7d"], "play 7S more, play 7D"),
        ("en", ["jh jc", "2"], "play JH more, play JC D"),
        ("en", ["over-S VIII"], "play QS 8"),
        ("hu", ["Piros alsó tök"], "play JH D"),
        ("hu", ["zold hetes tok 7"], "play 7S more, play 7D"),
        ("hu", ["kijátszás 7s"], "play 7S"),
        ("sr-Cyrl", ["gornjak list kec"], "play QS A"),
    ],
)
def test_a_line_makes_its_moves(language, lines, moves):
    local = sit(TELL, language)
    for line in lines:
        local.handle_line(line)
    assert ", ".join(map(str, local.game.moves)).startswith(moves + ", ")


@pytest.mark.parametrize(
    ("start", "line", "answer"),
    [
        (TELL, "7s jh", "Go on with another card of the same rank"),
        (TELL, "7s 7h", "not in your hand"),
        (TELL, "7d 7s", "must match"),
        (TELL, "7s 7d makao", "only with the last card but one"),
        (TELL, "qs 5", "a rank of the pack"),
        (stacked("makao", ["7S 7D 9C", 3], "9S"), "7s 7d", "one card a turn"),
    ],
)
def test_several_cards_are_played_all_or_none(start, line, answer, capsys):
    local = sit(start)
    capsys.readouterr()
    local.handle_line(line)
    assert answer in capsys.readouterr().out
    assert not local.game.moves


@pytest.mark.parametrize(
    ("rules", "line", "told"),
    [
        (MAU_MAU, "8c", ["Bot 2 misses a turn."]),
        (MAU_MAU, "qc", ["Ann turns the direction of play.", "Play goes up this list."]),
        (MAU_MAU, "ac", ["Ann takes another turn.", "Play goes down this list."]),
        (MAU_MAU, "2c", ["Bot 3 draws 4 cards, sent backwards.\n"]),
        (HUNGARIAN, "ac", ["Ann plays ace🌰", "Bot 2 is stopped."]),
        (HUNGARIAN, "qc 10", ["asks for the rank X", "The rank asked for is X"]),
    ],
)
def test_each_power_is_put_into_words_in_play_and_in_a_replay(rules, line, told, capsys):
    own = "8C QC AC " + ("2C" if rules is MAU_MAU else "7C")
    local = sit(position([own, "KH KD 9H", "KS 9D 9S"], "9C", rules, stock="8H 8D"))
    local.handle_line(line)
    output = capsys.readouterr().out
    assert [sentence for sentence in told if sentence not in output] == []
    replayed = run("replay", "-", typed=local.game.record(list(local.board.names))).stdout
    expected = {"8c": "Bot 2: turn missed", "qc 10": "[over of acorns > ten]"}.get(
        line, told[-(rules is HUNGARIAN)]
    )
    assert expected.strip() in replayed


def test_the_score_sheet(capsys):
    local = sit(position(["JS", "7H 9D"], "9C", HUNGARIAN | {"deals": 2}, totals=[10, 20], deal=2))
    local.handle_line("js h")
    output = " ".join(capsys.readouterr().out.split())
    assert "Deal 2 of 2 > Ann 1 card total: 10" in output
    assert (
        "this deal counts double. Ann -80 in this deal, total: -70 "
        "Bot 2 +38 in this deal, total: 58 VII♥ (10) IX🔔 (9) The lowest total wins. You win!"
    ) in output
    assert "Seat 1: +38, total 58" in run("replay", "-", typed=local.game.record()).stdout


@pytest.mark.parametrize(
    ("language", "rules"),
    [
        *zip(
            LANGUAGES, [HUNGARIAN | {"deals": 2}, HUNGARIAN, MAU_MAU | {"deals": 2}, HUNGARIAN], strict=True
        ),
        *[(language, makao_mixture(seed)[2]) for seed, language in enumerate(LANGUAGES)],
    ],
)
def test_a_game_is_played_by_typing_what_the_list_shows(language, rules, capsys):
    local, luck = sit(kibic.new_game("makao", 3, 4, rules), language), random.Random(1)
    local.board.tell_house_rules("makao", local.game.rules)
    local.show_help()
    while not local.game.is_over and len(local.game.moves) < 120:
        choice, made = luck.choice(local.menu), len(local.game.moves)
        local.handle_line(local.board.label(choice).plain)
        assert str(local.game.moves[made]) == choice[0]
    output = capsys.readouterr().out
    assert not re.search("[{}\x1b]", output)
    assert (language == "en") == bool(re.search(r"\b(cards?|the|draws|play|more|total)\b", output))


def test_a_preset_is_named_with_what_its_cards_do():
    output = " ".join(run("play", "makao", "--rule=preset=mau-mau").stdout.split())
    assert "Mau-Mau House rules: " in output
    assert "two of clubs The previous player draws 4 cards at once." in output


def test_a_table_too_large_for_one_pack_gets_two_with_a_word():
    output = run("play", "makao", "--players=7", "--rule=preset=hungarian", "--seed=1").stdout
    assert "so you play with two" in output
    assert "stock: 28" in output


@pytest.mark.parametrize("command", [["play", "makao"], ["arena", "makao", "steady"]])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rule=pack=hungarian", "powers names 2, which the hungarian pack lacks"),
        ("--rule=deals=3", "needs last_round and play_on to be false"),
        ("--rule=powers=7:fly", "there is no power 'fly'"),
        ("--rule=preset=uno", "classic, hungarian, mau_mau"),
        ("--rule=packs=1 --players=11", "52 cards are too few for 11 players"),
    ],
)
def test_a_bad_mixture_gets_one_line(command, options, cause):
    result = run(*command, *options.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
