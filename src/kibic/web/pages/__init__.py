"""The pages that people see. Programs use the API instead."""

from fastapi import APIRouter

from kibic.web.pages import (
    catalogue,
    home,
    learn,
    offline,
    privacy,
    reference,
    rules,
    scorepad,
    shared_pads,
    table,
)
from kibic.web.pages.errors import error_page

router = APIRouter(include_in_schema=False)
router.include_router(catalogue.router)
router.include_router(table.router)
router.include_router(home.router)
router.include_router(learn.router)
router.include_router(rules.router)
router.include_router(scorepad.router)
router.include_router(shared_pads.router)
router.include_router(reference.router)
router.include_router(privacy.router)
router.include_router(offline.router)

__all__ = ["error_page", "router"]
