import json
import random
import re

import pytest
from support.terminal import run_kibic

import kibic
from kibic.bots.arena import Contest, play_contest
from kibic.bots.standings import interval, standings

BAD_BOTS = """
class Crashes:
    def choose(self, view):
        print("noise")
        raise KeyError("[red]\\x1b[2J")

class Cheats:
    def choose(self, view):
        return "play QQ"
"""


def arena(folder, *arguments):
    (folder / "mine.py").write_text(BAD_BOTS)
    return run_kibic("arena", *arguments, cwd=folder)


def report(*arguments, workers=1, **options):
    contest = Contest(*arguments, **options)
    return standings(contest, list(play_contest(contest, workers)))


@pytest.mark.parametrize(
    ("game", "rules", "deals", "bots"),
    [
        ("makao", {}, 250, ("steady", "beginner")),
        ("makao", {}, 60, ("beginner", "random")),
        ("fortuna", {"deals": 2}, 30, ("steady", "beginner")),
        ("fortuna", {"deals": 2}, 20, ("beginner", "random")),
    ],
)
def test_the_quick_levels_are_in_order(game, rules, deals, bots):
    best, _ = report(game, bots, deals, rules=rules)["bots"]
    assert best["bot"] == bots[0]
    assert best["interval"][0] > 0.5


def test_results_do_not_depend_on_the_workers():
    alone, shared = (report("makao", ("steady", "random", "random"), 6, workers=count) for count in (1, 2))
    assert [bot["win_rate"] for bot in alone["bots"]] == [bot["win_rate"] for bot in shared["bots"]]
    assert sum(bot["win_rate"] * bot["seats"] for bot in alone["bots"]) == pytest.approx(1)


def test_a_game_past_the_cut_off_has_no_winner():
    result = report("makao", ("steady", "random"), 3, cut_off=4)
    assert (result["unfinished"], result["bots"][0]["win_rate"]) == (6, 0)


def test_the_interval_covers_the_true_rate_when_a_deals_games_go_together():
    chance = random.Random(1)
    intervals = [interval([float(chance.random() < 0.3) for _ in range(100)], 4) for _ in range(300)]
    assert 0.92 < sum(low <= 0.3 <= high for low, high in intervals) / 300 < 0.98


def test_an_illegal_move_forfeits_and_the_json_stays_clean(tmp_path):
    _, output, _ = arena(
        tmp_path, "makao", "mine:Cheats", "mine:Crashes", "steady", "--games", "3", "--seed", "41", "--json"
    )
    forfeits = json.loads(output)["forfeits"]
    assert [(forfeit["bot"], forfeit["seed"]) for forfeit in forfeits[:1]] == [("mine:Cheats", 41)]
    assert "played 'play QQ': There is no such card" in forfeits[0]["cause"]
    assert {forfeit["bot"] for forfeit in forfeits} == {"mine:Cheats", "mine:Crashes"}


@pytest.mark.parametrize(
    ("game", "rules", "lead"), [("fortuna", ["deals=1"], 1), ("makao", ["preset=hungarian", "deals=2"], -1)]
)
def test_the_margin_is_the_lead_in_the_saved_games(tmp_path, game, rules, lead):
    options = [f"--rule={rule}" for rule in rules] + ["--games=6", "--workers=1", "--records=saved/games"]
    _, output, _ = arena(tmp_path, game, "steady", "random", *options, "--json")
    files = sorted((tmp_path / "saved/games").iterdir())
    assert [file.name for file in files] == [f"{seed}-{seat}.kibic" for seed in range(3) for seat in range(2)]
    leads = []
    for file in files:
        seat, text = int(file.stem[-1]), file.read_text("utf-8")
        totals = kibic.from_record(text).position()["totals"]
        assert f'[Name {seat} "steady"]' in text
        leads.append(lead * (totals[seat] - totals[1 - seat]))
    bots = {bot["bot"]: bot for bot in json.loads(output)["bots"]}
    assert bots["steady"]["margin"] == pytest.approx(sum(leads) / 6) == -bots["random"]["margin"]
    low, high = bots["steady"]["margin_interval"]
    assert low < bots["steady"]["margin"] < high


def test_a_long_name_leaves_the_figures_whole_in_eighty_columns():
    contest = ("fortuna", "steady", "benchmarks.casual:Casual", "--games=4", "--workers=1")
    _, output, _ = run_kibic("arena", *contest, COLUMNS="80")
    assert len(re.findall(r"% – \d+\.\d%", output)) == 2


def test_a_game_without_points_has_no_margin():
    assert {bot["margin"] for bot in report("makao", ("steady", "random"), 2)["bots"]} == {None}


def test_the_table_shows_a_forfeit_with_its_seed_as_plain_text(tmp_path):
    _, output, _ = arena(tmp_path, "makao", "mine:Crashes", "steady", "--games", "2", "--seed", "7")
    assert "mine:Crashes forfeits (seed 7, seat 0, move 1): raised KeyError: '[red]" in output
    assert "100.0%" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("makao", "mine:Absent"), "Absent"),
        (("fortuna", "steady", "--players", "9"), "from 2 to 5"),
        (("makao", "steady", "--records", "."), "is not empty"),
        (("makao", "steady", "--players=7", "--rule=preset=hungarian"), "32 cards are too few for 7 players"),
    ],
)
def test_a_bad_contest_is_refused_before_any_game(tmp_path, arguments, cause):
    status, _, errors = arena(tmp_path, *arguments)
    assert status == 2
    assert cause in " ".join(errors.replace("│", "").split())
