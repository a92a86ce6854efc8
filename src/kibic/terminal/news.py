"""What has changed around the game at a server's table, in words. An older server sends none of this."""

from collections.abc import Iterator

from kibic.locales import Translator
from kibic.terminal.client import Message
from kibic.terminal.durations import duration
from kibic.text import one_line


def lost_seat(table: Message) -> int | None:
    """The seat that was lent to another while this member was away."""
    return next(
        (one.get("lost_seat") for one in table["onlookers"] if one["member"] == table["member"]), None
    )


def news_between(before: Message, after: Message, t: Translator) -> Iterator[str]:
    """Yield a sentence for each change of people, host or clock."""
    present = {seat["member"] for seat in after["seats"]}
    for seat in before["seats"]:
        if seat["member"] and seat["member"] not in present and seat["member"] != before["member"]:
            name = one_line(seat["name"]) or t.gettext("Player {number}", number=seat["chair"] + 1)
            yield t.gettext("{name} is no longer at the table.", name=name)
    host = after.get("host")
    if host and host["member"] != (before.get("host") or {}).get("member"):
        name = one_line(host["name"]) or t.gettext("Guest")
        if after["is_host"]:
            yield t.gettext("You are the host now.")
        else:
            yield t.gettext("{name} is the host now.", name=name)
    if (clock := after["options"]["clock"]) != before["options"]["clock"]:
        if clock is None:
            yield t.gettext("The host has turned the clock off.")
        else:
            yield t.gettext("Time for a turn: {time}. Then a bot plays it.", time=duration(clock, t))
