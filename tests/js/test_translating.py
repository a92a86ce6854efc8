import json
from pathlib import Path

import pytest
from support.node import node

import kibic
from kibic.locales import LANGUAGES, translator
from kibic.locales.cards import card_name
from kibic.web.pages.catalogue import catalogue_script

COMMON = (Path(kibic.__file__).parent / "web/static/js/common").as_uri()
COUNTS = [*range(-2, 230), 501, 1011, 10_000]
CARDS = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_browser_and_the_server_translate_alike(language):
    script = f"""{catalogue_script(language).source.decode()}
        const {{ ngettext }} = await import("{COMMON}/i18n.js");
        const {{ cardName }} = await import("{COMMON}/cards.js");
        const plurals = {COUNTS}.map((n) => ngettext("{{n}} chosen", "{{n}} chosen", n));
        console.log(JSON.stringify([plurals, {CARDS}.map(cardName)]));"""
    plurals, names = json.loads(node("--input-type=module", script=script))
    t = translator(language)
    assert plurals == [t.ngettext("{n} chosen", "{n} chosen", n) for n in COUNTS]
    assert names == [card_name(t, card) for card in CARDS]


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_name_the_tell_pack_alike_and_one_picture_leaves_the_page_its_pack(language):
    cards = [rank + suit for rank in "789TJQKA" for suit in "CDHS"]
    script = f"""{catalogue_script(language).source.decode()}
        const {{ cardName, usePack, withPack }} = await import("{COMMON}/cards.js");
        usePack("hungarian");
        const french = withPack("french", () => cardName("QS"));
        console.log(JSON.stringify([french, {cards}.map(cardName)]));"""
    french, names = json.loads(node("--input-type=module", script=script))
    t = translator(language)
    assert french == card_name(t, "QS")
    assert names == [card_name(t, card, "hungarian") for card in cards]
    assert french not in names
