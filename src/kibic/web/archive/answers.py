"""What the archive's routes answer with. A field that is not named here is not sent."""

from typing import Literal

from pydantic import BaseModel, Field

from kibic.core.wire import Rules
from kibic.web.api import shapes


class Player(BaseModel):
    kind: str
    name: str | None
    level: str | None
    chair: int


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
    pack_size: int


class Frame(BaseModel):
    move: str | None = Field(description="The move that led here")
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


class Upload(BaseModel):
    id: str
    game: str
    players: int
    uploaded: float


class Tally(BaseModel):
    game: str
    against: str
    played: int
    won: int


class History(BaseModel):
    games: list[PastGame] = []
    more: bool = False
    uploads: list[Upload] = []
    statistics: list[Tally] = []


class Uploaded(BaseModel):
    id: str


class Forgotten(BaseModel):
    forgotten: int
