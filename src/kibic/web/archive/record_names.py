"""The names that a downloaded record gives to the seats."""

from kibic.bots.levels import LEVELS
from kibic.core.record import LONGEST_NAME
from kibic.locales import Translator
from kibic.storage.archive.matches import ArchivedMatch, FormerPlayer, Player


def record_names(archived: ArchivedMatch, t: Translator) -> dict[int, str]:
    """Each seat's name as the table showed it. A seat that changed hands is "Anna → Mocha (Steady)"."""
    names = {}
    for seat, last in enumerate(archived.players):
        former = [one for one in archived.former if one.seat == seat]
        holders: list[Player | FormerPlayer] = [*former]
        if not former or former[-1].until < len(archived.record.moves):
            holders.append(last)
        called = [_name(holder, t) for holder in holders]
        if len(called) > 1:
            called = [name or t.gettext("Player {number}", number=last.chair + 1) for name in called]
        if len(" → ".join(called)) > LONGEST_NAME:
            called = [called[0], "…"]
        names[seat] = " → ".join(called)[:LONGEST_NAME]
    return names


def bot_names(t: Translator) -> list[str]:
    """What bots are called, by chair. The browser has the same list in `board/names.js`."""
    return [
        t.pgettext("bot", "Mocha"),
        t.pgettext("bot", "Strudel"),
        t.pgettext("bot", "Cocoa"),
        t.pgettext("bot", "Pretzel"),
        t.pgettext("bot", "Espresso"),
        t.pgettext("bot", "Waffle"),
        t.pgettext("bot", "Nougat"),
        t.pgettext("bot", "Biscuit"),
        t.pgettext("bot", "Vanilla"),
        t.pgettext("bot", "Walnut"),
        t.pgettext("bot", "Bagel"),
        t.pgettext("bot", "Raisin"),
        t.pgettext("bot", "Lemon"),
        t.pgettext("bot", "Marzipan"),
        t.pgettext("bot", "Toffee"),
        t.pgettext("bot", "Pancake"),
        t.pgettext("bot", "Chestnut"),
        t.pgettext("bot", "Caramel"),
        t.pgettext("bot", "Soda"),
        t.pgettext("bot", "Plum"),
    ]


def _name(holder: Player | FormerPlayer, t: Translator) -> str:
    if holder.kind != "bot":
        return holder.name or ""
    level = LEVELS[holder.level].title(t) if holder.level in LEVELS else holder.level
    return f"{bot_names(t)[holder.chair]} ({level})"
