"""The table at which one player has their try."""

from dataclasses import replace

from kibic.tables import setup
from kibic.tables.daily.deal import LEVEL, PLAYERS, RULES, Deal
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Member, Options, Pace, Room


def daily_room(day: str, deal: Deal, player: Member, pace: Pace, now: float) -> Room:
    """Return a room with the day's cards dealt, and the player in the first seat."""
    room = setup.open_room(deal.game, PLAYERS, RULES.get(deal.game, {}), Options(LEVEL, pace), player)
    return setup.deal(replace(room, daily=day, locked=True), now, deal.seed)


def check_change(room: Room, new: Room) -> None:
    """Refuse any change to a try but that its player leaves, takes another name or sets the bots' pace."""
    same_keys = [(m.id, m.link) for m in new.members] == [(m.id, m.link) for m in room.members]
    rest = replace(new, members=room.members, options=replace(new.options, pace=room.options.pace))
    if new.members and not (same_keys and rest == room):
        raise TableRefusal("daily_fixed", "The deal of the day is the same for everyone, and has one try.")
