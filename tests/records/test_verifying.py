import re
from pathlib import Path

import pytest

import kibic
from kibic import records
from kibic.locales import translator

FOLDER = Path(__file__).with_name("v1")


def golden(name):
    return (FOLDER / f"{name}.kibic").read_text(encoding="utf-8")


def verdict(text, seen=None):
    return records.verify(records.read_record(text), seen)


def faults(text):
    return [finding for finding in verdict(text).findings if finding.outcome != "follows"]


@pytest.mark.parametrize("name", ["makao-reshuffles", "fortuna", "fortuna-reshuffle", "fortuna-position"])
def test_one_changed_card_in_any_shuffle_is_caught_on_its_line(name):
    lines = golden(name).splitlines()
    stated = [at for at, line in enumerate(lines) if line.startswith("[Deal ")]
    assert stated
    for at in stated:
        forged = lines.copy()
        forged[at] = re.sub(r'(..)"\]', lambda last: 'QH"]' if last[1] == "QS" else 'QS"]', lines[at])
        assert [(fault.outcome, fault.line) for fault in faults("\n".join(forged))] == [("differs", at + 1)]
        assert not verdict("\n".join(forged)).confirmed


def test_a_stacked_stock_is_caught_although_it_holds_the_right_cards():
    forged = re.sub(r'(Stock ")(..) (.*)"', r'\1\3 \2"', golden("makao"))
    assert [fault.outcome for fault in faults(forged)] == ["differs"]


def test_another_seed_fails_the_hash_and_the_deal():
    found = verdict(re.sub(r'Seed "\d+"', 'Seed "7"', golden("makao")))
    assert found.hash_matches is False
    assert found.findings[0].outcome == "differs"


def test_a_game_swapped_whole_is_caught_only_by_the_hash_seen_at_the_table():
    swapped = kibic.new_game("makao", seed=2).record()
    assert verdict(swapped).confirmed
    assert verdict(swapped, kibic.seed_hash(2).upper()).confirmed
    assert not verdict(swapped, kibic.seed_hash(1)).confirmed


@pytest.mark.parametrize("header", ["SeedHash", "Deal 1 Hand 3", "Deal 1 Reshuffle 2"])
def test_what_is_left_out_is_not_confirmed(header):
    text = re.sub(rf"\[{header} .*\n", "", golden("makao-reshuffles"))
    assert kibic.from_record(text).is_over
    assert not verdict(text).confirmed


def test_a_shuffle_that_the_moves_never_reach_is_not_confirmed():
    assert [(fault.deal, fault.outcome) for fault in faults(golden("fortuna").split("\n\n")[0])] == [
        (2, "unreached")
    ]


def test_the_verdict_says_that_no_seed_dealt_a_given_position():
    said = verdict(golden("makao-position")).in_words(translator("en"))
    assert (None, "The game began from a given position, which no seed dealt.") in said
