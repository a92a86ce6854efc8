"""Keeping apart those of whom one has blocked the other, and keeping banned players out.

Whoever is blocked is never told so. `online` holds the ids of the members who are present.
"""

from collections.abc import Iterable, Set
from dataclasses import replace
from typing import NamedTuple

from kibic.tables import seating
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Member, Room

# The room is stored whole, so past this many a member's oldest hidden speaker is forgotten.
HIDDEN_KEPT = 70


class Barriers(NamedTuple):
    """What holds among some players, by key: who is banned, and each block as (who made it, of whom)."""

    banned: frozenset[str] = frozenset()
    blocks: frozenset[tuple[str, str]] = frozenset()

    def has_blocked(self, member: Member, other: Member) -> bool:
        """Whether the first has blocked the second."""
        return (member.browser, other.browser) in self.blocks

    def divide(self, member: Member, others: Iterable[Member]) -> bool:
        """Whether a block, either way, lies between the member and any of the others."""
        return any(self.has_blocked(member, other) or self.has_blocked(other, member) for other in others)


def players_of(room: Room) -> set[str]:
    """Return the keys of the room's members."""
    return {member.browser for member in room.members if member.browser}


def brings_together(old: Room, new: Room) -> bool:
    """Whether the change adds a member, seats one, or deals a match to several."""
    if new.match != old.match and len(new.members) > 1:
        return True
    return bool(_added(old.members, new.members) or _added(old.seated(), new.seated()))


def vetted(old: Room, new: Room, barriers: Barriers, online: Set[str]) -> Room:
    """Return the room to store in place of `new`, which is `new` itself if nothing stands in its way.

    A newcomer is refused. Bots and clocks also hand out seats and deal, and cannot be refused, so there
    the one in the way leaves the table.
    """
    for newcomer in _added(old.members, new.members):
        require_welcome(newcomer, new.company(online), barriers)
    arriving = _added(old.seated(), new.seated())
    if new.match != old.match:
        staying = _added(arriving, new.seated())
        # Whoever has the seat already keeps it, whichever of the two blocked the other.
        for member in arriving:
            if barriers.divide(member, staying):
                new = seating.without(new, member, online)
        return separated(without_banned(new, barriers.banned, online), barriers, online)
    for member in arriving:
        if member.browser in barriers.banned or barriers.divide(member, new.seated()):
            return seating.without(old, member, online)
    return new


def require_welcome(member: Member, company: list[Member], barriers: Barriers) -> None:
    """Refuse a member who is banned, or must not be with one of the company."""
    if member.browser in barriers.banned:
        raise banned()
    if any(barriers.has_blocked(member, other) for other in company):
        raise TableRefusal(
            "blocked", "Someone whom you have blocked is at this table. You can undo that on your own page."
        )
    if barriers.divide(member, company):
        raise no_place()


def banned() -> TableRefusal:
    """Return the refusal for a banned player."""
    return TableRefusal("banned", "Whoever runs this site has banned you from playing here.")


def no_place() -> TableRefusal:
    """Return the refusal for someone who has been blocked, which does not say so."""
    return TableRefusal("no_place", "That place is not available. Try another table.")


def separated(room: Room, barriers: Barriers, online: Set[str]) -> Room:
    """Return the room with no block between two seated members.

    The one who blocked leaves, so that blocking throws nobody out. A host could do that anyway, and stays.
    """
    while True:
        seated = room.seated()
        pair = next(((a, b) for a in seated for b in seated if barriers.has_blocked(a, b)), None)
        if pair is None:
            return room
        member, other = pair
        room = seating.without(room, other if member.id == room.host else member, online)


def without_banned(room: Room, players: Set[str], online: Set[str]) -> Room:
    """Return the room once the players with these keys have gone."""
    for member in room.members:
        if member.browser in players:
            room = seating.without(room, member, online)
    return room


def with_blocks(room: Room, barriers: Barriers) -> Room:
    """Return the room with each member's `blocked` brought up to date. Those who have left stay in it."""
    known = {member.id for member in room.members if member.browser}
    for member in room.members:
        blocked = {other.id for other in room.members if barriers.has_blocked(member, other)}
        kept = [one for one in member.blocked if one in blocked or one not in known]
        if (now := (*kept, *sorted(blocked.difference(kept)))[-HIDDEN_KEPT:]) != member.blocked:
            room = room.with_member(replace(member, blocked=now))
    return room


def hide(room: Room, player: str, member_id: str) -> Room:
    """Return the room with a member, who may have left, among those whom this player has blocked."""
    for member in room.members:
        if member.browser == player and member_id not in member.blocked:
            room = room.with_member(replace(member, blocked=(*member.blocked, member_id)[-HIDDEN_KEPT:]))
    return room


def _added(before: Iterable[Member], after: Iterable[Member]) -> list[Member]:
    known = {member.id for member in before}
    return [member for member in after if member.id not in known]
