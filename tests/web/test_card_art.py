"""The drawings of the Tell pack, read as XML."""

import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import kibic

ART = Path(kibic.__file__).parent / "web/static/art"


def drawings(name):
    """Each element of a file that has an id."""
    return {one.get("id"): one for one in ElementTree.parse(ART / name).iter() if one.get("id")}


TELL = drawings("tell.svg")


def signs(element):
    """Each use of a suit's sign that an element shows, however deep."""
    for one in element.iter():
        target = one.get("href", "").removeprefix("#")
        if target.startswith("tell-pip-"):
            yield one
        elif target:
            yield from signs(TELL[target])


@pytest.mark.parametrize("suit", "CDHS")
def test_each_card_shows_as_many_signs_as_its_rank_has(suit):
    # Courts and aces have two halves.
    counts = {"7": 7, "8": 8, "9": 9, "T": 10, "J": 2, "Q": 2, "K": 4, "A": 4}
    for rank, count in counts.items():
        card = TELL[f"tell-{rank}{suit}"]
        assert [sign.get("href") for sign in signs(card)] == [f"#tell-pip-{suit}"] * count
        assert card.find(f".//*[@href='#tell-rank-{rank}']") is not None


@pytest.mark.parametrize("suit", "CDHS")
def test_the_over_has_its_sign_high_and_the_under_low(suit):
    def depth(rank):
        place = next(signs(TELL[f"tell-{rank}{suit}"])).get("transform")
        return float(re.match(r"translate\(\S+ (\S+)\)", place)[1])

    assert depth("Q") < 175 / 3 < 175 * 2 / 3 < depth("J")


@pytest.mark.parametrize("name", ["pack.svg", "tell.svg", "tell-fan.svg"])
def test_a_file_holds_all_that_it_refers_to(name):
    source = (ART / name).read_text(encoding="utf-8")
    ids = re.findall(r' id="([^"]+)"', source)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', source)) <= set(ids)


def test_the_packs_can_share_a_page():
    assert not TELL.keys() & drawings("pack.svg").keys()


def test_the_small_picture_shows_the_cards_as_they_are():
    for name, copy in drawings("tell-fan.svg").items():
        assert ElementTree.tostring(copy).strip() == ElementTree.tostring(TELL[name]).strip(), name


@pytest.mark.parametrize(("name", "limit"), [("tell.svg", 25_000), ("tell-fan.svg", 6_000)])
def test_the_drawings_are_light(name, limit):
    assert len(gzip.compress((ART / name).read_bytes())) < limit
