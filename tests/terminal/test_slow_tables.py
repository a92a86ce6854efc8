"""`kibic join` at a table that allows days for a turn."""

import os
import re
import signal
import subprocess
import sys

import pytest
from support.players import eventually, host
from support.slow_tables import DAY, finish_turn, slow_table
from support.terminal import Running, run_kibic


def test_join_tells_a_slow_clock_in_days_and_hours(server):
    anna = host(server, "fortuna", 2, clock=DAY)
    with Running("join", f"{server.url}/t/{anna.table}") as terminal:
        eventually(lambda: anna.look()["seats"][1]["online"])
        anna.do("settings", clock=3 * DAY - 60)
        terminal.expect("Time for a turn: 2 days, 23 hours.")
        anna.do("reorder", order=[1, 0])
        anna.do("start")
        terminal.expect("Time left for this turn: 2 days, 23 hours")


@pytest.mark.parametrize("ending", ["quit", pytest.param("Ctrl-C", marks=pytest.mark.wide)])
def test_the_seat_is_kept_for_a_link_until_it_is_given_up(server, ending):
    anna, bela = slow_table(server)
    with Running("join", bela.do("seat-link")["url"]) as terminal:
        terminal.expect("Your hand")
        if ending == "quit":
            terminal.type("quit\n")
        else:
            terminal.process.send_signal(signal.SIGINT)
        assert terminal.finish() == 0
    assert "let a bot play" not in terminal.output
    assert anna.look()["seats"][1]["name"] == "Béla"

    finish_turn(anna)
    status, output, _ = run_kibic("join", re.search(r"http\S+#seat=\S+", terminal.output)[0], typed="leave\n")
    assert (status, "Anna discards" in output, "#seat=" in output) == (0, True, False)
    assert anna.look()["seats"][1]["kind"] == "bot"


@pytest.mark.wide
def test_closing_the_window_gives_the_seat_up(server):
    anna, bela = slow_table(server)
    command = [sys.executable, "-m", "kibic", "join", bela.do("seat-link")["url"]]
    window, device = os.openpty()
    with subprocess.Popen(command, stdin=device, stdout=device, stderr=device) as process:
        os.close(device)
        shown = b""
        while b"pile" not in shown:
            shown += os.read(window, 4096)
        os.close(window)
        process.send_signal(signal.SIGHUP)
    assert anna.look()["seats"][1]["kind"] == "bot"
