import json
import re
import subprocess
import sys

from support.terminal import ROOT, run_kibic


def test_the_short_bot_is_short_and_beats_random_in_the_arena():
    assert len((ROOT / "examples/my_bot.py").read_text(encoding="utf-8").splitlines()) <= 20
    arena = "arena makao examples.my_bot:LongSuit random --games 200 --workers 1 --json"
    status, output, errors = run_kibic(*arena.split())
    assert status == 0, errors
    mine = json.loads(output)["bots"][0]
    assert mine["forfeits"] == 0
    assert (mine["bot"], mine["interval"][0] > 0.5) == ("examples.my_bot:LongSuit", True)


def test_the_trained_agent_measurably_beats_random():
    command = [sys.executable, "examples/train_agent.py", "--games", "192", "--test-games", "100"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    share, margin = map(float, re.findall(r"([\d.]+)%", done.stdout))
    assert share - margin > 50
