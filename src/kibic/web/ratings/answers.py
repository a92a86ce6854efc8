"""The shapes in which ratings are sent. Ratings are whole numbers here."""

from typing import Literal, Self

from pydantic import BaseModel, Field

from kibic.ratings.model import MODEL
from kibic.ratings.reasons import Reason
from kibic.storage.ratings.progress import Earned


class GameRating(BaseModel):
    rating: int
    deviation: int = Field(description="The rating's standard deviation")
    provisional: bool
    progress: float = Field(description="From 0 to 1, at which the rating is no longer provisional")
    games: int = Field(description="The matches that counted")
    owed: int = Field(description="Rated matches to play, after hints, before the leaderboard shows it")

    @classmethod
    def of(cls, earned: Earned) -> Self:
        """Return the shape of a stored rating."""
        rating = earned.rating
        return cls(
            rating=round(rating.mean),
            deviation=round(rating.deviation),
            provisional=rating.is_provisional,
            progress=round(MODEL.progress(rating), 3),
            games=earned.matches,
            owed=earned.owed,
        )


class RatingStep(BaseModel):
    at: float
    before: int
    after: int


class Rival(BaseModel):
    id: str
    name: str
    face: str
    ahead: int = Field(description="The matches in which you placed higher")
    behind: int
    level: int


class Progress(BaseModel):
    ratings: dict[str, GameRating] = Field(description="By game, once a match of it has counted")
    history: dict[str, list[RatingStep]] = Field(description="By game, the oldest first")
    bots: dict[str, dict[str, int]] = Field(description="The fixed ratings, by game and level")
    rivals: list[Rival]
    on_leaderboard: bool


class Leader(BaseModel):
    place: int
    id: str
    name: str
    face: str
    rating: int
    games: int
    is_you: bool


class Leaderboard(BaseModel):
    leaders: list[Leader]
    bots: dict[str, int] = Field(description="The fixed ratings, by level")
    own: GameRating | None
    on_leaderboard: bool


class LeaderboardChoice(BaseModel):
    on_leaderboard: bool


Stake = Literal["rated", "loss_only", "unrated", "counted"]


class MatchRating(BaseModel):
    status: Stake = Field(description="`counted` once it has changed your rating")
    reason: Reason | None
    message: str = Field(description="Status and reason in a sentence")
    before: int | None
    after: int | None
    provisional: bool
