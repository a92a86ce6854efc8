import pytest
from support.players import eventually, host
from support.slow_tables import DAY
from support.terminal import Running

from kibic.locales import translator
from kibic.terminal.durations import duration


@pytest.mark.parametrize(
    ("language", "seconds", "words"),
    [
        ("en", -0.2, "0 seconds"),
        ("en", 29.9, "29 seconds"),
        ("en", 90, "1 minute, 30 seconds"),
        ("en", DAY + 59, "1 day"),
        ("en", 3 * DAY - 1, "2 days, 23 hours"),
        ("hu", DAY - 1, "23 óra és 59 perc"),
        ("sr-Latn", 3 * DAY, "3 dana"),
        ("sr-Cyrl", 3 * DAY - 1, "2 дана и 23 сата"),
    ],
)
def test_a_time_is_told_in_fitting_units_and_never_as_more_than_it_is(language, seconds, words):
    assert duration(seconds, translator(language)) == words


def test_join_tells_a_slow_clock_in_days_and_hours(server):
    anna = host(server, "fortuna", 2, clock=DAY)
    with Running("join", f"{server.url}/t/{anna.table}") as terminal:
        eventually(lambda: anna.look()["seats"][1]["online"])
        anna.do("settings", clock=3 * DAY - 60)
        terminal.expect("Time for a turn: 2 days, 23 hours.")
        anna.do("reorder", order=[1, 0])
        anna.do("start")
        terminal.expect("Time left for this turn: 2 days, 23 hours")
