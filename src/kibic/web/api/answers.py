"""What the API answers. The table itself is described in `kibic.tables.wire`."""

from pydantic import BaseModel, Field

from kibic.core.wire import Objection
from kibic.tables.room import Status
from kibic.web.api import shapes


class Admission(BaseModel):
    id: str
    seat: int | None = Field(description="null for an onlooker")
    token: str | None = Field(
        description="Send it as `Authorization: Bearer …`. null if you had already joined."
    )


Table = shapes.Table


class Offers(BaseModel):
    offers: list[shapes.Offer] = []
    refused: list[shapes.Move] = Field([], description="Send one of these to be told why it is illegal")
    objections: list[Objection] = []


class Hint(BaseModel):
    move: str
    move_data: shapes.Move
    plan: list[str] = Field(description="`move`, and the moves that follow it in this turn")
    plan_data: list[shapes.Move]
    reason: str
    revision: int


class Link(BaseModel):
    url: str


class SeatLink(Link):
    qr: list[str] = Field(description="The link's QR code with its margin, in rows of 0 and 1 (dark)")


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
    bots: int
    my_turn: bool
    can_start: bool = Field(description="You are the host of a slow table at which a guest is waiting")
    waiting_for: str | None = Field(description="The name of the other person who is to move, if one is")
    seconds_left: float | None = Field(description="For the turn, at a slow table")
    updated: float = Field(description="Seconds since 1970")


class MyTables(BaseModel):
    tables: list[TableInBrief]
