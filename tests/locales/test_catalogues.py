import re

import pytest

from kibic.locales import LANGUAGES, catalogues, translator
from kibic.locales.extraction import (
    DOMAINS,
    PACKAGE,
    Message,
    domain_of,
    messages_in,
    messages_of,
    source_files,
)
from kibic.locales.translating import PLACEHOLDER, message_key


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("locale", catalogues.LOCALES)
def test_every_message_is_translated(locale, domain):
    assert messages_of(domain)
    assert not list(catalogues.faults(locale, domain)), f"Run scripts/translations {domain}"


@pytest.mark.parametrize("locale", catalogues.LOCALES)
def test_domains_agree_on_shared_messages(locale):
    assert not list(catalogues.disagreements(locale))


def test_cyrillic_keeps_every_placeholder_and_tag():
    latin, cyrillic = translator("sr-Latn").messages, translator("sr-Cyrl").messages
    assert latin.keys() == cyrillic.keys()
    for key in latin:
        for one, other in zip(latin[key], cyrillic[key], strict=True):
            assert PLACEHOLDER.findall(one) == PLACEHOLDER.findall(other)
            assert re.findall("<[^>]*>", one) == re.findall("<[^>]*>", other)
            assert "[[" not in one + other


def test_no_cyrillic_word_has_latin_letters_left_in_it():
    for forms in translator("sr-Cyrl").messages.values():
        assert not re.search("[а-яђјљњћџ][a-zà-ž]|[a-zà-ž][а-яђјљњћџ]", " ".join(forms), re.IGNORECASE)


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_the_browser_gets_the_messages_of_its_scripts(language):
    used = {
        message_key(message.text, message.context)
        for domain in DOMAINS
        for message, files in messages_of(domain).items()
        if any(name.endswith(".js") for name in files)
    }
    assert translator(language).scripted == used


@pytest.mark.parametrize(
    ("message", "forms", "fault"),
    [
        (Message("Draw"), (), "not translated"),
        (Message("{name} wins"), ("{ime} pobeđuje",), "placeholders differ"),
        (Message("{name} wins"), ("pobeda",), "placeholders differ"),
        (Message("<b>Draw</b>"), ("<b>Vuci",), "markup differs"),
        (Message("Draw"), ("Vuсi",), "has Cyrillic letters, which are derived"),
        (Message("a card", "{n} cards"), ("{n} karta", "{n} karte"), "needs 3 plural forms"),
        (Message("a card", "{n} cards"), ("karta", "{n} karte", "{n} karata"), "placeholders differ"),
        (Message("a card", "{n} cards"), ("{n} karta", "{n} karte", "{n} karata"), None),
    ],
)
def test_faults_are_found(message, forms, fault):
    assert catalogues.fault_of(message, forms, plurals=3) == fault


def test_updating_keeps_translations_and_shows_what_changed(tmp_path, monkeypatch):
    draw, cards, gone = Message("Draw"), Message("{n} card", "{n} cards"), Message("Gone", context="old")
    source = {draw: ["a.js"], gone: ["a.py"]}
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "messages_of", lambda domain: source)
    catalogues.update("hu", "site", {draw: ("Húzás",), gone: ("Nincs",)})
    source = {draw: ["a.js"], cards: ["a.js"]}
    assert list(catalogues.faults("hu", "site")) == [
        "hu/site.po: not translated: '{n} card'",
        "hu/site.po: no longer used: 'Gone'",
    ]
    catalogues.update("hu", "site")
    catalogues.update("hu", "table")
    assert catalogues.read("hu", "site") == catalogues.read("hu", "table") == {draw: ("Húzás",)}
    catalogues.update("hu", "table", {draw: ("Húzz",)})
    assert len(list(catalogues.disagreements("hu"))) == 1


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".py", "t.gettext('It\\'s ' 'you', a=t.ngettext('one', 'many', n))\nt.pgettext('suit', 'hearts')"),
        (".html", """{{ _("It's you", a=ngettext("one", "many", n)) }}{{ pgettext("suit", "hearts") }}"""),
        (".js", "f(gettext('It\\'s you'), `${ngettext(\n'one',\n'many', n)}`); pgettext('suit', 'hearts')"),
    ],
)
def test_messages_are_found_in_nested_calls(suffix, source):
    expected = {Message("It's you"), Message("one", "many"), Message("hearts", context="suit")}
    assert set(messages_in(source, suffix)) == expected


def test_no_message_stands_where_babel_does_not_look():
    """Such as in an f-string, inside another message's call in a script, or in a new kind of refusal."""
    call = re.compile(
        r"""(?:\b(?:[np]?gettext|N?_)\(|Refusal\(\s*"\w+",(?=\s*"))\s*(["'])((?:(?!\1)[^\\])+)"""
    )
    for path in source_files():
        name = path.relative_to(PACKAGE).as_posix()
        found = [m for m, files in messages_of(domain_of(name)).items() if name in files]
        for _, start in call.findall(path.read_text(encoding="utf-8")):
            known = any(m.text.startswith(start) or m.context == start for m in found)
            assert known or PLACEHOLDER.fullmatch(start), f"{name}: put {start!r} in a variable first"


@pytest.mark.parametrize("call", ["Refusal", "errors.TableRefusal"])
def test_a_refusal_gives_its_sentence_and_not_its_code(call):
    source = f"{call}('no_card', 'No such card.', 422); {call}('other', '{{cause}}', cause=cause)"
    assert list(messages_in(source, ".py")) == [Message("No such card.")]


def test_every_file_has_a_domain():
    names = ["games/makao/rules.py", "web/static/js/board/hand.js", "web/static/js/new.js", "new.py"]
    assert [domain_of(name) for name in names] == ["rules", "table", "site", "server"]
