"""What the archive's routes answer with. A field that is not named here is not sent."""

from typing import Literal

from pydantic import BaseModel, Field

from kibic.core.wire import Rules, Standing
from kibic.tables.results import Reason
from kibic.tables.substitutes import Substitute
from kibic.web.api import shapes


class Player(BaseModel):
    kind: str
    name: str | None
    level: str | None
    chair: int


class FormerPlayer(Player):
    """Who held a seat before the player in `seats`."""

    seat: int
    until: int = Field(description="The number of moves made when they went")
    reason: Reason
    place: int | None = Field(description="Null if it was no result for them")
    mine: bool = Field(description="Whether it was this browser")


class Match(BaseModel):
    id: str
    game: str
    rules: Rules
    seats: list[Player]
    seat: int | None = Field(description="This browser's")
    winners: list[int]
    moves: int
    deals: list[int] = Field(description="The number of moves made before each later deal")
    at: float
    uploaded: bool
    daily: str | None = Field(None, description="The date, if it was the deal of the day")
    sealed: bool = Field(False, description="Until that day is over: no record, shuffle or retry")
    pack_size: int
    standings: list[Standing] = Field(description="Empty if it was not played to the end")
    former: list[FormerPlayer]
    fallbacks: int = Field(description="Bots' moves that were made by a weaker level")
    notes: dict[str, str] = Field(description="A record's Date, Event, Site and Note")


class Frame(BaseModel):
    move: str | None = Field(description="The move that led here")
    mover: int | None = Field(description="The seat that made it")
    substitute: Substitute | None = Field(description="The bot that made it for that seat's holder")
    events: list[shapes.Event]
    view: shapes.View
    hands: list[list[str]]


class Frames(BaseModel):
    start: int
    frames: list[Frame]


class Remark(BaseModel):
    good: bool | None
    text: str


class Shuffle(BaseModel):
    seed: str
    seed_hash: str
    confirmed: bool
    remarks: list[Remark]
    limits: list[str]


class Mistake(BaseModel):
    ply: int = Field(description="The number of moves made before it")
    played: list[str]
    better: list[str]
    played_data: list[shapes.Move]
    better_data: list[shapes.Move]
    cost: int = Field(description="In percentage points")
    why: str
    price: str


class Review(BaseModel):
    status: Literal["none", "running", "done"]
    progress: float = 0
    graph: list[tuple[int, list[float]]] = []
    measure: Literal["winning", "deal"] = Field(
        default="winning", description="What the graph's shares are of"
    )
    summary: list[str] = []
    mistakes: list[Mistake] = []


class PastGame(BaseModel):
    id: str
    game: str
    finished: float
    seat: int
    won: bool
    practice: bool
    seats: list[Player]
    place: int | None
    left: Reason | None = Field(description="Why this browser did not hold its seat to the end")
    former: list[FormerPlayer]


class LeftGame(BaseModel):
    """A match that this browser left, and that has not ended. `finished` is when it left."""

    id: str
    game: str
    players: int
    finished: float
    won: bool
    practice: bool
    place: int | None
    left: Reason


class Upload(BaseModel):
    id: str
    game: str
    players: int
    uploaded: float
    names: list[str | None]
    title: str = Field(description="The start of its Event or Note")
    file_name: str
    date: str | None
    moves: int


class Tally(BaseModel):
    game: str
    against: str
    played: int
    won: int
    weakened: int = Field(description="Of those played, the games in which a weaker level moved for a bot")


class History(BaseModel):
    games: list[PastGame] = []
    more: bool = False
    left: list[LeftGame] = []
    uploads: list[Upload] = []
    statistics: list[Tally] = []


class Uploaded(BaseModel):
    id: str


class GivenUp(BaseModel):
    match: str


class Forgotten(BaseModel):
    forgotten: int
