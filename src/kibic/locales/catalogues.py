"""Keeping the .po files in step with the source, and finding what is wrong with them."""

import re
from collections.abc import Iterator
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from kibic.locales.extraction import DOMAINS, Message, messages_of
from kibic.locales.translating import FOLDER, PLACEHOLDER, SOURCES

#: The folders that hold written catalogues; Cyrillic has none.
LOCALES = tuple(dict.fromkeys(folder for folder, _ in SOURCES.values()))

Translations = dict[Message, tuple[str, ...]]

_MARKUP = re.compile(r"</?\w+>")
_CYRILLIC = re.compile("[\u0400-\u04ff]")


def read(locale: str, domain: str) -> Translations:
    """The finished translations in one file."""
    path = FOLDER / locale / f"{domain}.po"
    translations: Translations = {}
    for entry in read_po(BytesIO(path.read_bytes())) if path.exists() else ():
        text, plural = (entry.id, None) if isinstance(entry.id, str) else entry.id
        forms = (entry.string or "",) if isinstance(entry.string, str | None) else tuple(entry.string)
        if text and all(forms) and not entry.fuzzy:
            translations[Message(text, plural, entry.context)] = forms
    return translations


def update(locale: str, domain: str, additions: Translations | None = None) -> None:
    """Rewrite one file with today's messages. A message known to another domain starts translated."""
    known: Translations = {}
    for other in (*DOMAINS, domain):
        known |= read(locale, other)
    known |= additions or {}
    catalogue = Catalog(locale=locale)
    for message, files in messages_of(domain).items():
        forms = known.get(message, ("",) * catalogue.num_plurals)
        entry = catalogue.add(
            (message.text, message.plural) if message.plural else message.text,
            forms if message.plural else forms[0],
            locations=[(name, 0) for name in files],
            context=message.context,
        )
        entry.flags.clear()
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, include_lineno=False)
    # A header without dates, so that a file changes only when its messages do.
    header = (
        f'# Kibic, domain "{domain}". Model-written; see docs/translating.md.\n'
        f'msgid ""\nmsgstr ""\n"Language: {locale}\\n"\n"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        '"MIME-Version: 1.0\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    (FOLDER / locale).mkdir(exist_ok=True)
    (FOLDER / locale / f"{domain}.po").write_bytes((header.encode() + body.getvalue()).rstrip() + b"\n")


def faults(locale: str, domain: str) -> Iterator[str]:
    """A line for each message that is missing from a file, left over in it, or mistranslated in form."""
    translations = read(locale, domain)
    messages = messages_of(domain)
    plurals = Catalog(locale=locale).num_plurals
    for message in messages:
        if fault := fault_of(message, translations.get(message, ()), plurals):
            yield f"{locale}/{domain}.po: {fault}: {message.text!r}"
    for message in translations.keys() - messages.keys():
        yield f"{locale}/{domain}.po: no longer used: {message.text!r}"


def fault_of(message: Message, forms: tuple[str, ...], plurals: int) -> str | None:
    """What is wrong with the form of a translation, if anything."""
    if not forms:
        return "not translated"
    if message.plural and len(forms) != plurals:
        return f"needs {plurals} plural forms"
    # Every form carries the number, since Serbian's first form also serves 21 and 31.
    english = message.plural or message.text
    for form in forms:
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(english)):
            return "placeholders differ"
        if sorted(_MARKUP.findall(form)) != sorted(_MARKUP.findall(english)):
            return "markup differs"
        if _CYRILLIC.search(form):
            return "has Cyrillic letters, which are derived"
    return None


def disagreements(locale: str) -> Iterator[str]:
    """A line for each message that two domains translate differently: only one could be shown."""
    first: dict[Message, tuple[str, tuple[str, ...]]] = {}
    for domain in DOMAINS:
        for message, forms in read(locale, domain).items():
            other, agreed = first.setdefault(message, (domain, forms))
            if forms != agreed:
                yield f"{locale}: {message.text!r} is {agreed} in {other}.po but {forms} in {domain}.po"
