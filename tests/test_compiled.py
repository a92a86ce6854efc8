"""The compiled engine and its source play alike, and an edit always wins over an old build."""

import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest
from support.needs import missing

import kibic

PLAY = """
import sys
import kibic
from kibic.bots.search import think
print(kibic.COMPILED, not kibic.core.game.__file__.endswith(".py"))
for name, rules in (("makao", {"play_on": True}), ("fortuna", {"deals": 2})):
    game = kibic.new_game(name, 4, 2**200 + 1, rules)
    bots = [kibic.bot(level, 5) for level in ("random", "beginner", "steady", "expert")]
    while not game.is_over:
        view = game.view(game.to_move)
        if len(game.moves) % int(sys.argv[1]) == 0:
            print(think(view, 1, effort=0.005).chances)
        print(game.play(bots[game.to_move].choose(view)))
    game = kibic.new_game(name, 3, 9, rules)
    game.playout(2**255, 500)
    print(game.record(), kibic.sample_game(game.view(0), 3).position())
"""


@pytest.fixture(autouse=True)
def _needs_the_build():
    if not kibic.COMPILED:
        missing("the engine is not compiled")


def run(*arguments, **environment):
    return subprocess.check_output([sys.executable, *arguments], env=os.environ | environment, text=True)


@pytest.mark.parametrize("think_every", ["125", pytest.param("25", marks=pytest.mark.wide)])
def test_a_seed_plays_the_same_game_in_both_engines(think_every):
    compiled, plain = (
        run("-c", PLAY, think_every, KIBIC_ENGINE=engine).splitlines() for engine in ("", "plain")
    )
    assert (compiled[0], plain[0]) == ("True True", "False False")
    assert compiled[1:] == plain[1:]


def test_the_version_says_which_engine_is_in_use():
    assert "compiled" in run("-m", "kibic", "--version")
    assert "plain Python" in run("-m", "kibic", "--version", KIBIC_ENGINE="plain")


def test_a_build_that_ends_during_a_run_is_used_only_by_the_next(tmp_path):
    package = shutil.copytree(
        Path(kibic.__file__).parent, tmp_path / "kibic", ignore=shutil.ignore_patterns("web")
    )
    last = package / f"adapters/episode{EXTENSION_SUFFIXES[0]}"
    last.rename(tmp_path / "unfinished")
    ask = "import kibic; print(kibic.COMPILED, flush=True)"
    finish = f"import os; os.rename({str(tmp_path / 'unfinished')!r}, {str(last)!r})"
    ask_a_worker = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {ask!r}])"
    assert run("-c", f"{ask}; {finish}; {ask_a_worker}", PYTHONPATH=str(tmp_path)).split() == ["False"] * 2
    assert run("-c", ask, PYTHONPATH=str(tmp_path)).split() == ["True"]


def test_edited_source_is_in_charge_at_once(tmp_path):
    package = shutil.copytree(
        Path(kibic.__file__).parent, tmp_path / "kibic", ignore=shutil.ignore_patterns("web")
    )
    code = "import kibic; print(kibic.COMPILED, len(kibic.new_game('makao').view(0).hand))"
    assert run("-c", code, PYTHONPATH=str(tmp_path)).split() == ["True", "5"]
    (package / f"starting{EXTENSION_SUFFIXES[0]}").write_text("left by a build that compiled this too")
    rules = package / "games/makao/house_rules.py"
    rules.write_text(rules.read_text("utf-8").replace('values["hand_size"]', "7"), "utf-8")
    assert run("-c", code, PYTHONPATH=str(tmp_path)).split() == ["False", "7"]
