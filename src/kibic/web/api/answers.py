"""What the API answers. `kibic.tables.messages` writes the table itself; its model here documents it."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from kibic.tables.room import Options, Status


class Refused(BaseModel):
    code: str = Field(description="Stable, for programs")
    message: str = Field(description="For people, in the language of the request")


class Admission(BaseModel):
    id: str
    seat: int | None = Field(description="null for an onlooker")
    token: str | None = Field(
        description="Send it as `Authorization: Bearer …`. null if you had already joined."
    )


class Seat(BaseModel):
    kind: Literal["empty", "person", "bot", "program"]
    chair: int = Field(description="Stays with the occupant when a rematch rotates the seats")
    name: str | None
    level: str | None
    member: str | None
    is_host: bool
    online: bool
    covered: bool = Field(description="A bot plays until this person returns")
    wins: int


class Onlooker(BaseModel):
    member: str
    name: str
    wants_seat: int | None


class Table(BaseModel):
    id: str
    code: str
    game: str
    status: Status
    revision: int = Field(description="Grows by one with each move or undo")
    sequence: int = Field(description="Grows with every stored change")
    players: int
    rules: dict[str, bool | int]
    options: Options
    seat: int | None
    member: str | None
    is_host: bool
    seats: list[Seat]
    onlookers: list[Onlooker]
    to_move: int | None
    is_over: bool
    legal_moves: list[str] = Field(description="Empty when it is not your turn")
    view: dict[str, Any] | None = Field(description="What you can see now; null until the start")
    can_undo: bool
    can_hint: bool
    seconds_left: float | None
    match: str | None
    seed_hash: str | None
    seed: str | None = Field(description="In decimal, once the match is over")
    events: list[dict[str, Any]] | None = Field(None, description="After a move or an undo")
    history: list[dict[str, Any]] | None = Field(None, description="This deal's events, with `?history=true`")


class Offers(BaseModel):
    offers: list[dict[str, Any]]


class Hint(BaseModel):
    move: str
    reason: str
    revision: int


class Link(BaseModel):
    url: str


class Invitation(Link):
    code: str
    local_only: bool = Field(description="The link works only on the server's own machine")


class Found(BaseModel):
    id: str


class TableInBrief(BaseModel):
    id: str
    game: str
    status: Status
    players: int
    names: list[str] = Field(description="Of the other people seated")
    my_turn: bool
    updated: float = Field(description="Seconds since 1970")


class MyTables(BaseModel):
    tables: list[TableInBrief]
