import pytest
from support.slow_tables import DAY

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
