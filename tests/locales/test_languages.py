import pytest

from kibic.locales import negotiate, translator
from kibic.locales.cards import card_name
from kibic.locales.cyrillic import to_cyrillic, to_latin


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ((), "en"),
        ((None, ""), "en"),
        (("hu-HU,hu;q=0.9,en;q=0.8",), "hu"),
        (("de,en;q=0.5, HU ;q=0.7",), "hu"),
        (("hu;q=0,de",), "en"),
        (("hu;q=lots,sr",), "sr-Cyrl"),
        (("sr-RS",), "sr-Cyrl"),
        (("sr-Latn-RS",), "sr-Latn"),
        (("sr-Cyrl-ME",), "sr-Cyrl"),
        (("hr-HR,en;q=0.5",), "sr-Latn"),
        (("sr_RS.UTF-8@latin",), "sr-Latn"),
        (("hu_HU.UTF-8",), "hu"),
        (("C.UTF-8",), "en"),
        (("en", "hu"), "en"),
        (("klingon", "hu"), "hu"),
    ],
)
def test_negotiation(wishes, language):
    assert negotiate(*wishes) == language


@pytest.mark.parametrize(
    ("latin", "cyrillic"),
    [
        (
            "Deljenje, džoker, Đak, čekaonica, ćup, špil, žandar",
            "Дељење, џокер, Ђак, чекаоница, ћуп, шпил, жандар",
        ),
        ("Ljubav NJIVA Džep", "Љубав ЊИВА Џеп"),
        ("nadživeti injekcija konjunkcija konj", "надживети инјекција конјункција коњ"),
        ("{name} vuče <b>{n}</b> &amp; dalje", "{name} вуче <b>{n}</b> &amp; даље"),
        ("Pokreni `kibic serve` ili kibic --lan", "Покрени `kibic serve` или kibic --lan"),
        ("Otvori http://primer.test/t/abc sada", "Отвори http://primer.test/t/abc сада"),
        ("QR kod, QS ili 10H, SHA-256, Windows", "QR код, QS или 10H, SHA-256, Windows"),
        ("A sada [[Chrome]]", "А сада Chrome"),
    ],
)
def test_cyrillic(latin, cyrillic):
    assert to_cyrillic(latin) == cyrillic


def test_latin_drops_the_marks():
    assert to_latin("[[iPhone]] ili [[iPad]]") == "iPhone ili iPad"


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "0 points, 1 point, 2 points, 11 points, 21 points, 104 points, 112 points, -1 point"),
        ("hu", "0 pont, 1 pont, 2 pont, 11 pont, 21 pont, 104 pont, 112 pont, -1 pont"),
        ("sr-Latn", "0 bodova, 1 bod, 2 boda, 11 bodova, 21 bod, 104 boda, 112 bodova, -1 bod"),
        ("sr-Cyrl", "0 бодова, 1 бод, 2 бода, 11 бодова, 21 бод, 104 бода, 112 бодова, -1 бод"),
    ],
)
def test_plurals(language, expected):
    counts = (0, 1, 2, 11, 21, 104, 112, -1)
    assert ", ".join(translator(language).ngettext("{n} point", "{n} points", n) for n in counts) == expected


def test_cards_have_the_names_that_players_use():
    names = [card_name(translator(language), "JH") for language in ("en", "hu", "sr-Latn", "sr-Cyrl")]
    assert names == ["jack of hearts", "kőr bubi", "žandar herc", "жандар херц"]


def test_a_name_is_neither_transliterated_nor_read_as_a_placeholder():
    text = translator("sr-Cyrl").gettext("{name}, deal {number}", name="Guest {number}", number=2)
    assert text == "Guest {number}, 2. дељење"


def test_an_unknown_message_stays_english():
    assert translator("hu").gettext("Nothing like {this}", this="that") == "Nothing like that"


def test_an_unknown_language_names_the_choices():
    with pytest.raises(ValueError, match="en, hu, sr-Latn, sr-Cyrl"):
        translator("de")
