"""What the puzzles' routes take and answer with. A field that is not named here is not sent."""

from typing import Annotated

from pydantic import BaseModel, Field

from kibic.puzzles.puzzle import Kind
from kibic.web.api import bodies, shapes
from kibic.web.pages.notation import CardText

# A turn can lay every card of both packs, one by one.
MOST_CARDS = 104


class Line(bodies.Body):
    moves: list[Annotated[str, Field(max_length=80)]] = Field(
        [], max_length=MOST_CARDS, description="Every move so far"
    )


class Try(Line):
    give_up: bool = False


class LineSelection(Line):
    cards: list[CardText] = Field(max_length=MOST_CARDS)


class Sitter(BaseModel):
    kind: str
    name: str | None
    chair: int


class Step(BaseModel):
    """The table after `move`, which is null at the start."""

    move: shapes.Move | None
    events: list[shapes.Event]
    view: shapes.View


class Verdict(BaseModel):
    solved: bool
    title: str
    text: str
    answer: list[Step] = Field(description="A best line from the start; empty if it was solved")


class Stage(BaseModel):
    """Where a line has led."""

    title: str
    task: str
    tally: str = Field(description="What the moves have come to so far; may be empty")
    seats: list[Sitter]
    pack_size: int
    step: Step
    history: list[shapes.Event] = Field(description="The latest events, ending with the step's")
    legal_moves_data: list[shapes.Move]
    facts: shapes.Facts | None
    pile: list[str] = Field([], description="The pile at the start from the top down, if the task shows it")
    verdict: Verdict | None = Field(description="Null until the line is complete or given up")


class PuzzleStage(Stage):
    kind: Kind
    grade: int


class PuzzleProgress(BaseModel):
    next: str = Field(description="The id of the puzzle to try next")
    grade: int = Field(description="The grade that suits the player now")
    solved: int
    tried: int
    total: int
