"""What clients may send."""

from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

import kibic
from kibic.bots.levels import DEFAULT_LEVEL
from kibic.tables.room import LONGEST_CLOCK, Pace
from kibic.text import TextTooLong, limited_line
from kibic.web.errors import HttpRefusal
from kibic.web.limits import CHAT_LENGTH, NAME_LENGTH

if TYPE_CHECKING:  # A type checker cannot read a Literal that is built at run time.
    GameName = str
    Level = str
else:
    GameName = Literal[tuple(kibic.GAMES)]
    Level = Literal[tuple(kibic.BOT_LEVELS)]


def _name(text: str) -> str:
    try:
        return limited_line(text, NAME_LENGTH)
    except TextTooLong:
        raise HttpRefusal(
            "name_too_long", "That name is too long. The limit is {limit} letters.", 422, limit=NAME_LENGTH
        ) from None


def _chat_line(text: str) -> str:
    try:
        return limited_line(text, CHAT_LENGTH)
    except TextTooLong:
        raise HttpRefusal(
            "chat_too_long", "That message is too long. The limit is {limit} letters.", 422, limit=CHAT_LENGTH
        ) from None


Name = Annotated[str, AfterValidator(_name), Field(json_schema_extra={"maxLength": NAME_LENGTH})]
ChatLine = Annotated[str, AfterValidator(_chat_line), Field(json_schema_extra={"maxLength": CHAT_LENGTH})]
Word = Annotated[str, Field(max_length=64)]
Rules = Annotated[dict[Word, bool | int | Annotated[str, Field(max_length=1000)]], Field(examples=[{}])]
Clock = Annotated[
    int, Field(ge=1, le=LONGEST_CLOCK, description="Seconds for a turn, after which a bot plays it")
]
Reaction = Literal["hello", "well_played", "thanks", "oops", "wow", "laugh", "hurry", "good_game"]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewTable(Body):
    game: GameName
    players: int = Field(examples=[4])
    name: Name = ""
    rules: Rules | None = None
    rules_name: Name = ""
    level: Level = DEFAULT_LEVEL
    pace: Pace = "instant"
    clock: Clock | None = None
    hints: bool = False
    listed: bool = Field(False, description="Show it to everyone in `/api/open-tables`")
    start: bool = Field(False, description="Start at once, against bots")
    program: bool = False


class Join(Body):
    name: Name = ""
    program: bool = Field(False, description="Show this player as a program")
    watch: bool = Field(False, description="Join as an onlooker even if a seat is empty")


class Claim(Body):
    secret: Word


class Rename(Body):
    name: Name


class TableSettings(Body):
    players: int | None = None
    rules: Rules | None = None
    rules_name: Name | None = None
    level: Level | None = None
    pace: Pace | None = None
    clock: Clock | None = None
    hints: bool | None = None
    locked: bool | None = Field(None, description="Let nobody new join")
    listed: bool | None = Field(None, description="Show it to everyone in `/api/open-tables`")


class WhichSeat(Body):
    seat: int


class SeatWish(Body):
    seat: int | None = Field(description="null takes the request back")


class NewBot(WhichSeat):
    level: Level | None = None


class WhichMember(Body):
    member: Word


class SeatGift(WhichSeat, WhichMember):
    lend: bool = Field(False, description="An absent holder keeps their role, and can ask for the seat back")


class Removal(Body):
    seat: int | None = None
    member: Word | None = Field(None, description="An onlooker or a player. Ignored beside `seat`.")

    @model_validator(mode="after")
    def names_someone(self) -> Self:
        if self.seat is None and self.member is None:
            raise ValueError("give a seat or a member")
        return self


class Cover(WhichSeat):
    idle: bool = Field(False, description="Cover the player to move though online, once `idle_in` is 0")


class SeatOrder(Body):
    order: list[int] | None = Field(max_length=20, description="The seats' numbers; null shuffles them")


class Readiness(Body):
    ready: bool = True


class ScoreSheet(Body):
    reading: bool


class Undo(Body):
    revision: int
    count: int = Field(1, ge=1, le=104, description="How many melds and adds to take back")


class Move(Body):
    revision: int
    move: str = Field(max_length=500, examples=["draw"])


class Selection(Body):
    cards: list[Word] = Field(max_length=104)


class Chat(Body):
    text: ChatLine | None = None
    reaction: Reaction | None = None

    @model_validator(mode="after")
    def says_one_thing(self) -> Self:
        if bool(self.text) == bool(self.reaction):
            raise ValueError("give either text or a reaction")
        return self
