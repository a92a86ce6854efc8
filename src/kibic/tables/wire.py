"""A table as JSON data. `messages.py` builds these shapes, and the API's description is made from them."""

from typing import Annotated, Generic, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict, TypeVar

from kibic.core.wire import MoveData, Rules, Standing, ViewData
from kibic.tables.room import Options, Status

# Each game has its own. The defaults are what shared code may assume of them.
GameName = TypeVar("GameName", default=str)
View = TypeVar("View", default=ViewData)
Event = TypeVar("Event", default=object)
Move = TypeVar("Move", default=MoveData)
Facts = TypeVar("Facts", default=object)

SeatKind = Literal["empty", "person", "bot", "program"]


class Seat(TypedDict):
    kind: SeatKind
    chair: Annotated[int, Field(description="Stays with the occupant when a rematch rotates the seats")]
    name: str | None
    face: Annotated[str | None, Field(description="A person's")]
    level: str | None
    member: str | None
    is_host: bool
    online: bool
    covered: Annotated[bool, Field(description="A bot plays until this person returns")]
    idle: Annotated[bool, Field(description="Covered though online, until they make a request")]
    wins: int


class Onlooker(TypedDict):
    member: str
    name: str
    wants_seat: int | None
    next_up: NotRequired[Annotated[bool, Field(description="In line for a bot's seat at a `quick` table")]]
    lost_seat: NotRequired[Annotated[int, Field(description="Theirs, until it was lent to another")]]


class Person(TypedDict):
    member: str
    name: str


class Host(Person):
    online: bool


class ChatLine(TypedDict):
    member: str
    name: str
    seat: int | None
    text: NotRequired[str]
    reaction: NotRequired[str]


class FreeChat(TypedDict):
    """Members' ids. Typed lines pass while nobody is `waiting`."""

    agreed: list[str]
    waiting: list[str]


class Public(TypedDict, Generic[GameName]):
    """The same for everyone, and changed by no ordinary move."""

    id: str
    code: str
    game: GameName
    status: Status
    players: int
    rules: Rules
    rules_name: Annotated[str, Field(description="What the host calls these rules; may be empty")]
    options: Options
    seats: list[Seat]
    onlookers: list[Onlooker]
    host: Annotated[Host | None, Field(description="Who may be an onlooker")]
    locked: Annotated[bool, Field(description="Nobody new can join")]
    listed: Annotated[bool, Field(description="Shown in `/api/open-tables` while it has room")]
    quick: Annotated[bool, Field(description="Made by quick play, so it has no host")]
    public: Annotated[bool, Field(description="Strangers may be here")]
    daily: Annotated[str | None, Field(description="The date, if this is a try at the deal of the day")]
    free_chat: NotRequired[Annotated[FreeChat, Field(description="At a `public` table")]]
    unattended: Annotated[bool, Field(description="Nobody can answer for the host, so `take-seat` works")]
    ready: Annotated[list[int], Field(description="The seats that have asked for another match")]
    unready: Annotated[list[int], Field(description="The seats that another match is waiting for")]
    match: str | None
    seed_hash: str | None
    seed: Annotated[str | None, Field(description="In decimal, once the match is over; never if `daily`")]


class Scene(TypedDict, Generic[View, Move, Facts]):
    """The game as one seat sees it: all that a board needs."""

    view: Annotated[View | None, Field(description="What you can see now; null until the start")]
    legal_moves: Annotated[list[str], Field(description="Empty when it is not your turn")]
    legal_moves_data: Annotated[list[Move], Field(description="The same moves, in the same order")]
    facts: Annotated[
        Facts | None, Field(description="What your prompt is made from; null if you have only to watch")
    ]
    standings: Annotated[list[Standing] | None, Field(description="The best first, once the match is over")]
    pack_size: Annotated[int, Field(description="All the cards in the game; 0 until the start")]


class Personal(Scene[View, Move, Facts], Generic[View, Move, Facts, Event]):
    """The rest of a table, for one receiver."""

    revision: Annotated[int, Field(description="Grows by one with each move or undo")]
    sequence: Annotated[int, Field(description="Grows with every stored change")]
    seat: int | None
    member: str | None
    is_host: bool
    to_move: int | None
    is_over: bool
    can_undo: bool
    can_hint: bool
    seconds_left: float | None
    reading_seconds: NotRequired[
        Annotated[float, Field(description="How much longer your clock waits for the score sheet")]
    ]
    idle_in: NotRequired[
        Annotated[float, Field(description="Seconds until the player to move can be covered as idle")]
    ]
    have_time: NotRequired[
        Annotated[list[int], Field(description="At a slow table: the seats that cannot be covered or taken")]
    ]
    deals_in: NotRequired[Annotated[float, Field(description="Seconds until a `quick` table deals")]]
    fallbacks: NotRequired[
        Annotated[int, Field(description="Once the match is over: bots' moves made by a weaker level")]
    ]
    is_removed: NotRequired[Annotated[bool, Field(description="The host has removed this browser")]]
    removed: NotRequired[Annotated[list[Person], Field(description="For the host: who is kept out")]]
    blocked: NotRequired[Annotated[list[str], Field(description="The members whom you have blocked")]]
    events: NotRequired[Annotated[list[Event], Field(description="After a move or an undo")]]
    history: NotRequired[
        Annotated[list[Event], Field(description="This deal's events, with `?history=true`")]
    ]
    history_from: NotRequired[
        Annotated[
            int, Field(description="With `?increments=true`: keep this many events, then add `history`")
        ]
    ]
    chat: NotRequired[Annotated[list[ChatLine], Field(description="In a socket's first table")]]
    recent: NotRequired[
        Annotated[list[Event], Field(description="The last round, in a socket's first table")]
    ]
    missed: NotRequired[
        Annotated[list[Event], Field(description="Since your last move, in a slow table's first message")]
    ]
    last_score: NotRequired[Annotated[Event | None, Field(description="In a socket's first table")]]
