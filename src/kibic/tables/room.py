"""All of a table but its cards: the settings, the people and the seats. Immutable, and stored whole."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from kibic.bots.levels import DEFAULT_LEVEL
from kibic.games.catalogue import GAMES
from kibic.tables.keys import Caller, fingerprint, new_id, new_secret
from kibic.tables.refusal import TableRefusal, host_only
from kibic.tables.timing import DAY_SECONDS

Status = Literal["waiting", "playing", "over"]
Pace = Literal["instant", "fast", "normal", "slow"]

# In seconds for a turn. A table that allows more than the first is slow.
LONGEST_LIVE_CLOCK = 3600
LONGEST_CLOCK = 3 * DAY_SECONDS


@dataclass(frozen=True, slots=True)
class Options:
    """How a table is run, apart from the game's rules.

    `level` is that of the bots that fill seats, `pace` sets their pauses, `clock` is the seconds for a
    turn, and `hints` allows hints among people.
    """

    level: str = DEFAULT_LEVEL
    pace: Pace = "instant"
    clock: int | None = None
    hints: bool = False

    @property
    def is_slow(self) -> bool:
        """Whether a turn may take so long that players come and go between moves."""
        return self.clock is not None and self.clock > LONGEST_LIVE_CLOCK


@dataclass(frozen=True, slots=True)
class Member:
    """A person or a program that has joined. `token`, `browser` and `link` are fingerprints.

    `lost_chair` is that of the seat that was lent to another while they were away, and `ready` says
    that they want the next match. One who is `next_up` is in line for a bot's seat at a quick-play table.
    `free_chat` is their agreement to typed lines among strangers, and `blocked` has the ids of the members
    whom they have blocked.
    One with a `device` and no `browser` is known by that cookie alone.
    """

    id: str
    name: str
    token: str
    browser: str | None = None
    link: str | None = None
    program: bool = False
    wants_seat: int | None = None
    lost_chair: int | None = None
    ready: bool = False
    next_up: bool = False
    free_chat: bool = False
    blocked: tuple[str, ...] = ()
    face: str | None = None
    device: str | None = None


@dataclass(frozen=True, slots=True)
class Removed:
    """A former member whose browser may not join until the host lets it."""

    id: str
    name: str
    browser: str


def new_member(
    name: str, browser: str | None, program: bool = False, face: str | None = None
) -> tuple[Member, str]:
    """Return a new member, and the secret token of which it keeps only the fingerprint."""
    token = new_secret()
    return Member(new_id(8), name, fingerprint(token), browser, program=program, face=face), token


@dataclass(frozen=True, slots=True)
class Seat:
    """Held by a member, by a bot of some level, or by nobody. `chair` stays with it when seats rotate.

    A bot plays a `covered` seat. If it is `idle` too, being online does not end that, but a request does.
    """

    chair: int
    member: str | None = None
    level: str | None = None
    covered: bool = False
    wins: int = 0
    idle: bool = False

    @property
    def is_empty(self) -> bool:
        """Whether neither a member nor a bot holds it."""
        return self.member is None and self.level is None


@dataclass(frozen=True, slots=True)
class Match:
    """What a match was dealt from. The seed is text because JSON has no 256-bit numbers."""

    id: str
    seed: str = field(repr=False)
    start: dict[str, Any] | None = field(repr=False)
    started: float
    chosen_seed: bool = False


@dataclass(frozen=True, slots=True)
class Room:
    """A table's settings, members and seats, and which match is being played. `host` is a member's id."""

    code: str
    game: str
    rules: dict[str, Any]
    options: Options
    seats: tuple[Seat, ...]
    members: tuple[Member, ...]
    host: str | None
    # Who gets the table back from a stand-in host on returning.
    absent_host: str | None = None
    status: Status = "waiting"
    match: Match | None = None
    matches_played: int = 0
    # What the host's family calls its rules, or "".
    rules_name: str = ""
    locked: bool = False
    removed: tuple[Removed, ...] = ()
    # The host has put it on the home page.
    listed: bool = False
    # Quick play made it, and it has no host.
    quick: bool = False
    # When such a table deals its next match without waiting any longer.
    deals_at: float | None = None
    # Strangers may be here. Unlisting does not end that while anyone but the host remains.
    public: bool = False
    # The day, if this is one player's try at the deal of the day.
    daily: str | None = None

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """Read a room from its stored JSON."""
        parts: dict[str, Any] = {
            # A table stored before an option was added gets that option's default.
            "rules": GAMES[data["game"]].check_rules(data["rules"]),
            "options": Options(**data["options"]),
            "seats": tuple(Seat(**seat) for seat in data["seats"]),
            "members": tuple(Member(**m | {"blocked": tuple(m.get("blocked", ()))}) for m in data["members"]),
            "removed": tuple(Removed(**one) for one in data.get("removed", ())),
            "match": Match(**data["match"]) if data["match"] else None,
        }
        return cls(**(data | parts))

    def member(self, member_id: str | None) -> Member | None:
        """Return the member with this id, if there is one."""
        return next((member for member in self.members if member.id == member_id), None)

    def require_member_with_id(self, member_id: str) -> Member:
        """Return the member with this id, or refuse with `no_member`."""
        member = self.member(member_id)
        if member is None:
            raise TableRefusal("no_member", "That person is no longer at the table.")
        return member

    def recognise(self, caller: Caller) -> Member | None:
        """Return the member whom the caller's token names, or with no token their cookie.

        None for a stranger.
        """
        token, browser, device = caller
        found = None
        for member in self.members:
            if member.token == token:
                return member
            if token is None and browser is not None:
                if device is not None and member.device == device:
                    return member
                if found is None and member.browser == browser:
                    found = member
        return found

    def seat_of(self, member: Member | None) -> int | None:
        """Return the number of the member's seat. None for an onlooker or a stranger."""
        if member is not None:
            for number, seat in enumerate(self.seats):
                if seat.member == member.id:
                    return number
        return None

    def seated(self) -> list[Member]:
        """Return the members who hold a seat, in the order that they joined."""
        holders = {seat.member for seat in self.seats}
        return [member for member in self.members if member.id in holders]

    def onlookers(self) -> list[Member]:
        """Return the members who hold no seat."""
        holders = {seat.member for seat in self.seats}
        return [member for member in self.members if member.id not in holders]

    def company(self, online: Set[str]) -> list[Member]:
        """Return the members who hold a seat, and the onlookers who are present."""
        holders = {seat.member for seat in self.seats}
        return [member for member in self.members if member.id in holders or member.id in online]

    def lost_seat(self, member: Member | None) -> int | None:
        """Return the number of the seat that was lent to another while this member was away."""
        if member is None or member.lost_chair is None:
            return None
        return next((n for n, seat in enumerate(self.seats) if seat.chair == member.lost_chair), None)

    def namesake(self, member: Member | None) -> Member | None:
        """Return whoever took over this member's name along with their seat."""
        if member is None or member.lost_chair is None or not member.name:
            return None
        return next((m for m in self.members if m is not member and m.name == member.name), None)

    def awaits(self, member_id: str | None, *, idle_too: bool = False) -> bool:
        """Whether this member's seat, role or name is being held by another because they were away."""
        return member_id is not None and (
            member_id == self.absent_host
            or any(s.covered and s.member == member_id and (idle_too or not s.idle) for s in self.seats)
            or self.namesake(self.member(member_id)) is not None
        )

    def has_removed(self, browser: str | None) -> bool:
        """Whether the host has removed this browser, and not let it back."""
        return any(one.browser == browser for one in self.removed)

    def require_not_removed(self, browser: str | None) -> None:
        """Refuse a browser that the host has removed."""
        if self.has_removed(browser):
            raise TableRefusal("removed", "The host has removed you from this table.")

    def allows_hints(self) -> bool:
        """Whether players may ask for hints. Someone alone against bots may, except at the day's deal."""
        return self.options.hints or (len(self.seated()) == 1 and self.daily is None)

    def require_member(self, caller: Caller) -> Member:
        """Return the caller's member, or refuse with `not_joined` or `removed`."""
        member = self.recognise(caller)
        if member is None:
            self.require_not_removed(caller.browser)
            raise TableRefusal("not_joined", "You have not joined this table.")
        return member

    def require_seat(self, caller: Caller) -> int:
        """Return the number of the caller's seat, or refuse a stranger or an onlooker."""
        seat = self.seat_of(self.require_member(caller))
        if seat is None:
            raise TableRefusal("not_seated", "Only a player at the table can do that.")
        return seat

    def require_host(self, caller: Caller) -> None:
        """Refuse anyone but the host."""
        if self.require_member(caller).id != self.host:
            raise host_only()

    def require_seat_or_host(self, caller: Caller) -> None:
        """Refuse a stranger, and an onlooker who is not the host."""
        if self.require_member(caller).id != self.host:
            self.require_seat(caller)

    def seat(self, number: int) -> Seat:
        """Return the seat with this number, or refuse with `no_seat`."""
        if not 0 <= number < len(self.seats):
            raise TableRefusal("no_seat", "This table has no such seat.")
        return self.seats[number]

    def with_seat(self, number: int, seat: Seat) -> Self:
        """Return a copy with that seat replaced."""
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_member(self, changed: Member) -> Self:
        """Return a copy in which `changed` replaces the member with its id."""
        return replace(self, members=tuple(changed if m.id == changed.id else m for m in self.members))
