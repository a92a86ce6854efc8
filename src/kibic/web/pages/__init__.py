"""The pages that people see. Programs use the API instead."""

from fastapi import APIRouter

from kibic.web.pages import catalogue
from kibic.web.pages.errors import error_page

router = APIRouter(include_in_schema=False)
router.include_router(catalogue.router)

__all__ = ["error_page", "router"]
