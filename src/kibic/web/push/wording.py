"""What an alert says. It is made from the room alone, so it can hold no card."""

import orjson

import kibic
from kibic.locales import translator
from kibic.tables.room import Member, Room

MOST_NAMES = 3


def alert_message(table_id: str, room: Room, member: Member, language: str) -> bytes:
    """Return the JSON that the service worker shows. `path` is the table's, from the site's root."""
    t = translator(language)
    game = t.gettext(kibic.GAMES[room.game].title)
    names = [other.name for other in room.seated() if other.id != member.id and other.name]
    company = ", ".join(names[:MOST_NAMES]) + ("…" if len(names) > MOST_NAMES else "")
    title = t.gettext("You can start the game") if room.status == "waiting" else t.gettext("Your turn")
    body = f"{game} · {company}" if company else game
    return orjson.dumps({"title": title, "body": body, "lang": language, "path": f"t/{table_id}"})
