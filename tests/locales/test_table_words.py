"""The catalogues use the words of docs/rules.md, and none of their near relatives."""

import re

import pytest

from kibic.locales import catalogues
from kibic.locales.extraction import DOMAINS


@pytest.mark.parametrize("domain", DOMAINS)
def test_hungarian_has_one_word_for_the_pile_the_top_card_and_the_upcard(domain):
    other_words = re.compile(r"halo?m(ot|on|ra|ban|ból)?\b|\bfelső lap|felfordított lap", re.IGNORECASE)
    about_the_pile = {
        message.text: forms
        for message, forms in catalogues.read("hu", domain).items()
        if re.search(r"pile|top card|turned up|upcard", message.text, re.IGNORECASE)
    }
    assert [text for text, forms in about_the_pile.items() if other_words.search(" ".join(forms))] == []
