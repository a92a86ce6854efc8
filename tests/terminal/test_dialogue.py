"""What typed lines mean, on stacked cards."""

import random
import re

import pytest
from support.stacking import stacked

import kibic
from kibic.games.fortuna.refusals import DRAW_FIRST
from kibic.locales import LANGUAGES, translator
from kibic.terminal.chat import chat_line
from kibic.terminal.errors import CommandError
from kibic.terminal.local import LocalGame
from kibic.terminal.remote_table import board_for
from kibic.terminal.screen import Screen
from kibic.terminal.words import Words


def sit(game, language="en", name=""):
    game = game if isinstance(game, kibic.Game) else kibic.from_position(game, seed=1)
    bots = [kibic.bot("steady", seat) for seat in range(1, game.players)]
    local = LocalGame(Screen(translator(language)), game, bots, name, pause=0)
    local.view = game.view(0)
    local.show_table()
    return local


def moves_after(position, *lines, language="en"):
    local = sit(position, language)
    for line in lines:
        local.handle_line(line)
    return list(map(str, local.game.moves))


MAKAO = stacked("makao", ["7S TH AS", "4C KD 9D"], "TS")
LAST_BUT_ONE = stacked("makao", ["7S AS", "4C KD 9D"], "TS")
DRAWN = stacked("fortuna", ["5H 6H 7H 8H 2C 9S KD", 11], "4C", has_drawn=True, melds=[["group KS KH KC"], []])
UNDRAWN = stacked("fortuna", ["5H 7H KD 3C", 11], "6H")


@pytest.mark.parametrize(
    ("position", "lines", "move"),
    [
        (MAKAO, ["1"], "play TH"),
        (MAKAO, ["10h"], "play TH"),
        (MAKAO, ["  PLAY   7♠ "], "play 7S"),
        (MAKAO, ["as d"], "play AS D"),
        (MAKAO, ["as", "3"], "play AS H"),
        (LAST_BUT_ONE, ["5"], "play 7S makao"),
        (LAST_BUT_ONE, ["7s Makaó!"], "play 7S makao"),
        (LAST_BUT_ONE, ["7s"], "play 7S"),
        (LAST_BUT_ONE, ["as makao", "1"], "play AS C makao"),
        (DRAWN, ["8h 5h 7h 6h"], "meld run 5H 6H 7H 8H"),
        (DRAWN, ["meld 7h 5h 6h"], "meld run 5H 6H 7H"),
        (DRAWN, ["meld run 2c 5h 6h"], "meld run 2C 5H 6H"),
        (DRAWN, ["9s"], "discard 9S"),
        (DRAWN, ["kd", "1"], "add 0 KD"),
        (DRAWN, ["kd", "2"], "discard KD"),
        (DRAWN, ["discard kd"], "discard KD"),
        (DRAWN, ["add kd"], "add 0 KD"),
        (UNDRAWN, ["7h 5h"], "take run 5H 6H 7H"),
        (UNDRAWN, ["5h 6h 7h"], "take run 5H 6H 7H"),
    ],
)
def test_a_line_makes_its_move(position, lines, move):
    assert moves_after(position, *lines)[0] == move


@pytest.mark.parametrize(
    ("position", "line", "answer"),
    [
        (MAKAO, "0", "The last number on the list is 6."),
        (MAKAO, "9" * 900, "The last number on the list is 6."),
        (MAKAO, "²", "not a move"),
        (MAKAO, "kd", "not in your hand"),
        (MAKAO, "ah", "not in your hand"),
        (MAKAO, "undo", "nothing to undo"),
        (DRAWN, "5h 9s kd", "make no meld"),
        (DRAWN, "5h 6h 4h", "not in your hand"),
        (DRAWN, "5h banana", "no such card"),
        (DRAWN, "draw", "already drawn"),
        (UNDRAWN, "kd", DRAW_FIRST.reason),
    ],
)
def test_a_refused_line_says_why_and_changes_nothing(position, line, answer, capsys):
    local = sit(position)
    capsys.readouterr()
    local.handle_line(line)
    assert answer in capsys.readouterr().out
    assert not local.game.moves


def test_melds_and_adds_are_undone_one_by_one_but_a_take_is_not():
    assert moves_after(DRAWN, "5h 6h 7h", "add 8h", "undo") == ["meld run 5H 6H 7H"]
    assert moves_after(DRAWN, "5h 6h 7h", "add 8h", "undo", "undo", "undo") == []
    assert moves_after(UNDRAWN, "5h 7h", "undo") == ["take run 5H 6H 7H"]


def test_a_hint_names_a_numbered_move_and_a_reason(capsys):
    local = sit(LAST_BUT_ONE)
    local.handle_line("hint")
    number = re.search(r"advice: play .* makao \((\d)\)\n\w.+", capsys.readouterr().out)[1]
    local.handle_line(number)
    assert local.game.moves[0].call


def test_a_hint_shows_the_whole_plan(capsys):
    position = stacked("fortuna", ["JS QS KS 9D", 9], "4D", has_drawn=True, totals=[480, 400])
    sit(position).handle_line("hint")
    assert re.search(r"advice: meld run .*\nAnd then: discard 9", capsys.readouterr().out)


def test_melds_with_two_twos_do_not_bury_the_list_and_can_be_typed(capsys):
    position = stacked("fortuna", ["2C 2D 5H 9S KD JC 7D", 11], "4C", has_drawn=True)
    assert moves_after(position, "2c 2d 9s", "1")[0].startswith("meld")
    first_table = capsys.readouterr().out.split("Which do you mean?")[0]
    assert "For a meld with two twos" in first_table
    assert "meld group" not in first_table


@pytest.mark.parametrize(
    ("language", "line"),
    [("hu", "DOBAS 9s"), ("hu", "discard 9s"), ("sr-Cyrl", "одбаци 9s"), ("sr-Cyrl", "odbaci 9s")],
)
def test_moves_are_typed_in_the_players_language_or_english(language, line):
    assert moves_after(DRAWN, line, language=language)[0] == "discard 9S"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_words_of_a_language_read_alike(language):
    words = Words(translator(language))
    assert words.in_english(" ".join(words.shown.values())) == list(words.shown)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "rules"), [("makao", {"play_on": True}), ("fortuna", {"deals": 2, "take_to_add": True})]
)
def test_a_whole_game_is_played_by_typing_what_the_list_shows(name, rules, language, capsys):
    local, luck = sit(kibic.new_game(name, 3, 4, rules), language), random.Random(1)
    while not local.game.is_over:
        choice, made = luck.choice(local.menu), len(local.game.moves)
        local.handle_line(local.board.label(choice).plain)
        assert str(local.game.moves[made]) == choice[0]
    output = capsys.readouterr().out
    assert not re.search("[{}\x1b]", output)
    assert (language == "en") == bool(re.search(r"\b(cards?|the|draws|discard|play)\b", output))


@pytest.mark.parametrize(
    ("rules", "advice"), [({}, "fits: ♠, 10.\n"), ({"wild_aces": True}, "fits: ♠, 10, A.\n")]
)
def test_the_advice_names_what_fits_under_the_house_rules(rules, advice, capsys):
    sit(MAKAO | {"rules": rules})
    assert advice in capsys.readouterr().out


def table_with(rules):
    return {"game": "makao", "rules": rules, "seat": None, "seats": []}


@pytest.mark.parametrize(
    ("rules", "told"), [({}, ""), ({"wild_aces": True}, "House rules: An ace may be played on any suit.\n")]
)
def test_house_rules_are_told_in_words_from_a_table_that_lacks_options(rules, told, capsys):
    board_for(table_with(rules), Screen(translator("en"))).tell_house_rules("makao", rules)
    assert capsys.readouterr().out == told


def test_a_newer_servers_house_rule_gets_one_line():
    with pytest.raises(CommandError, match="does not know that table's house rules"):
        board_for(table_with({"invented_later": True}), Screen(translator("en")))


def test_no_hidden_card_is_shown(capsys):
    local = sit(stacked("makao", ["2S 9H 9D", "KD QD"], "TS", stock="JC 8C"))
    local.handle_line("2s")
    output = capsys.readouterr().out
    assert "Bot 2 draws 2 penalty cards." in output
    assert not re.search("[KQ]♦|[J8]♣", output)


def test_names_stay_text(capsys):
    sit(MAKAO, name="[bold]{name} :smile:").handle_line("7s")
    assert "[bold]{name} :smile: plays 7♠" in capsys.readouterr().out


def test_a_chat_line_holds_nothing_that_a_terminal_obeys():
    message = {"seat": 0, "name": "A\x1b[2J", "text": "a\x9b\u202eb\nc"}
    assert chat_line(message, translator("en")).plain == "<A[2J> ab c"
