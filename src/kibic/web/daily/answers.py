"""What the routes of the deal of the day answer with. A field that is not named here is not sent."""

from typing import Literal

from pydantic import BaseModel, Field

from kibic.tables.daily.result import Result
from kibic.web.api import shapes


class DailyPlayer(BaseModel):
    id: str
    name: str
    face: str


class DailyRow(BaseModel):
    place: int = Field(description="Equal results share it")
    result: Result
    player: DailyPlayer | None = Field(None, description="Only if they show their name")
    mine: bool


class DailyParting(BaseModel):
    turn: int = Field(description="Which of your turns it was, from 1")
    ply: int = Field(description="The number of moves made before it")
    hand: list[str]
    top: str | None
    yours: list[shapes.Move]
    masters: list[shapes.Move]


class DailyMaster(BaseModel):
    result: Result
    you_are: Literal["ahead", "level", "behind"]
    parting: DailyParting | None = Field(description="Null if you played alike, or deleted the game")


class DailyOutcome(BaseModel):
    result: Result
    match: str | None = Field(description="Null if there is no replay")
    place: int | None = Field(description="Null if it is not ranked")
    late: bool = Field(description="It was finished after the cards had opened")
    ranked: int = Field(description="How many results have a place")
    best: list[DailyRow]
    master: DailyMaster | None = Field(description="Null while the master is still playing")


class Daily(BaseModel):
    game: str
    day: str
    today: str
    by_points: bool = Field(description="Results are ranked by `lead`, and not by turns and cards left")
    ends: float = Field(description="When today ends, in seconds since 1970")
    earlier: str | None = Field(description="The last day before `day` on which you played")
    streak: int = Field(description="Days in a row on which you finished the deal of any game")
    shows_name: bool | None = Field(description="Null if this server shows no names")
    table: str | None = Field(description="Yours, while you are playing")
    outcome: DailyOutcome | None = Field(description="Once you have finished")


class DailyName(BaseModel):
    shown: bool
