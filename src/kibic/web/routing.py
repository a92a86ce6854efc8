"""What all the API's routes share: their prefix, and the shape of a refusal."""

from fastapi import APIRouter
from pydantic import BaseModel, Field


class Refused(BaseModel):
    code: str = Field(description="Stable, for programs")
    message: str = Field(description="For people, in the language of the request")


def api_router(*parts: APIRouter, tag: str | None = None) -> APIRouter:
    """Return these routes under /api. `tag` is their heading on the API page, unless they have their own."""
    refusal = {"model": Refused, "description": "A refusal"}
    router = APIRouter(prefix="/api", tags=[tag] if tag else None, responses={"4XX": refusal})
    for part in parts:
        router.include_router(part)
    return router
