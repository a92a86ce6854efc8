import unicodedata

import pytest

from kibic import text
from kibic.text import TextTooLong, limited_line, one_line

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def test_nothing_is_left_that_a_terminal_obeys_or_a_database_refuses():
    assert one_line(" a\x1b[2J\x9b\u202e\u200b\x00\ud800b\r\n\u2028c\t") == "a[2Jb c"


@pytest.mark.parametrize("name", ["Győző Ћирић", FAMILY, SCOTLAND, "❤\ufe0f"])
def test_letters_and_emoji_stay_whole(name):
    assert one_line(name) == limited_line(name, 30) == name


@pytest.mark.parametrize("letter", ["x", "ő", "ᾂ"])
def test_the_limit_counts_composed_letters_of_the_cleaned_text(letter):
    apart = unicodedata.normalize("NFD", letter)
    assert limited_line(apart * 30 + " " * 500, 30) == letter * 30
    with pytest.raises(TextTooLong):
        limited_line(apart * 31, 30)


@pytest.mark.parametrize(("accents", "skipped"), [(100, "unicodedata.normalize"), (40_000, "one_line")])
def test_a_pile_of_accents_is_refused_before_the_costly_work(monkeypatch, accents, skipped):
    with monkeypatch.context() as patch:
        patch.setattr(f"{text.__name__}.{skipped}", None)
        with pytest.raises(TextTooLong):
            limited_line("a" + "\u0301" * accents + "\u0316" * accents, 30)


@pytest.mark.parametrize("letter", [FAMILY, SCOTLAND, "🇭🇺", "👍🏽", "q\u0323\u0301", "कि"])
def test_what_reads_as_one_letter_counts_as_one(letter):
    assert limited_line(letter * 30, 30) == letter * 30
    with pytest.raises(TextTooLong):
        limited_line(letter * 31, 30)


@pytest.mark.parametrize("pile", ["\u0316" * 8, "\u0316\u200d" * 6, "\u200d" * 20])
def test_one_letter_cannot_carry_a_pile(pile):
    with pytest.raises(TextTooLong):
        limited_line("a" + pile, 30)


@pytest.mark.parametrize(
    "blank", ["\u200b", "\u3164 \uffa0", "\u115f\u1160", "\u2800", "\u200d\ufe0f", "\u034f\u0301"]
)
def test_text_that_shows_nothing_is_empty(blank):
    assert limited_line(blank, 30) == ""
