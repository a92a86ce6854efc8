"""The routes for blocks and reports. Not in `__init__`, since `kibic.web.api` imports this package."""

from kibic.web.routing import api_router
from kibic.web.safety import blocks, reports

router = api_router(blocks.router, reports.router, tag="safety")
