"""Lengths of time in words."""

from kibic.locales import Translator

UNITS = {"day": 24 * 3600, "hour": 3600, "minute": 60, "second": 1}


def duration(seconds: float, t: Translator) -> str:
    """Such as "2 days, 23 hours": the largest unit that fits and the next, rounded down."""
    from babel.lists import format_list  # slow to import, and only a table with a clock needs it
    from babel.units import format_unit

    locale = t.language.replace("-", "_")
    counts: list[tuple[int, str]] = []
    rest = max(0, int(seconds))
    for unit, size in UNITS.items():
        count, rest = divmod(rest, size)
        if count or counts:
            counts.append((count, unit))
    shown = [(count, unit) for count, unit in counts[:2] if count] or [(0, "second")]
    words = [format_unit(count, f"duration-{unit}", locale=locale) for count, unit in shown]
    return format_list(words, "unit", locale)
