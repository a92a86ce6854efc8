"""Which languages there are, and which of them a visitor wants."""

import re

#: Each language's tag, with its name in itself.
LANGUAGES = {"en": "English", "hu": "Magyar", "sr-Latn": "Srpski", "sr-Cyrl": "Српски"}

# Readers of these follow Serbian in Latin letters more easily than English.
_NEAR_SERBIAN = {"bs", "cnr", "hr", "sh"}
_LONGEST_WISH = 400


def negotiate(*wishes: str | None) -> str:
    """The first language we speak among tags, Accept-Language headers and POSIX locales; else English."""
    for wish in wishes:
        for tag in _by_preference(wish or ""):
            if language := _spoken(tag):
                return language
    return "en"


def _by_preference(wish: str) -> list[str]:
    weighted = []
    for entry in wish[:_LONGEST_WISH].lower().split(","):
        tag, _, quality = entry.replace(" ", "").partition(";q=")
        try:
            weight = float(quality or 1)
        except ValueError:
            continue
        if weight > 0:
            weighted.append((weight, tag))
    return [tag for _, tag in sorted(weighted, key=lambda entry: -entry[0])]


def _spoken(tag: str) -> str | None:
    language, *details = re.split(r"[-_.@]", tag)
    if language == "sr":
        latin = "cyrl" not in details and not {"latn", "latin", "me"}.isdisjoint(details)
        return "sr-Latn" if latin else "sr-Cyrl"
    if language in _NEAR_SERBIAN:
        return "sr-Latn"
    return language if language in LANGUAGES else None
