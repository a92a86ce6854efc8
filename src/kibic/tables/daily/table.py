"""The table at which one player has their try."""

from dataclasses import replace

from kibic.tables import setup
from kibic.tables.daily.deal import LEVEL, PLAYERS, RULES, Deal
from kibic.tables.room import Member, Options, Pace, Room


def daily_room(day: str, deal: Deal, player: Member, pace: Pace, now: float) -> Room:
    """Return a room with the day's cards dealt, and the player in the first seat."""
    room = setup.open_room(deal.game, PLAYERS, RULES.get(deal.game, {}), Options(LEVEL, pace), player)
    return setup.deal(replace(room, daily=day, locked=True), now, deal.seed)


def may_become(room: Room, new: Room) -> bool:
    """Whether a change leaves a try as it was set: the player may leave, and change their name or the pace."""
    if not new.members:
        return True
    if [(m.id, m.token, m.link) for m in new.members] != [(m.id, m.token, m.link) for m in room.members]:
        return False
    return replace(new, members=room.members, options=replace(new.options, pace=room.options.pace)) == room
