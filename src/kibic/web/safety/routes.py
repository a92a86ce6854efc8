"""The routes of this package, which the tables' own routes import parts of."""

from fastapi import APIRouter

from kibic.web.api.answers import Refused
from kibic.web.safety import blocks, reports

router = APIRouter(
    prefix="/api", tags=["safety"], responses={"4XX": {"model": Refused, "description": "A refusal"}}
)
router.include_router(blocks.router)
router.include_router(reports.router)
