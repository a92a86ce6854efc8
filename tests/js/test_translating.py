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
