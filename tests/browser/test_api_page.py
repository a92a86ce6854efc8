import httpx
import pytest
from support.chromium import assert_accessible


@pytest.mark.wide
def test_the_api_page_lists_every_route_and_asks_no_other_host(server, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{server.url}/api")
    document = httpx.get(f"{server.url}/api/openapi.json").json()
    routes = {f"{method.upper()} {path}" for path, methods in document["paths"].items() for method in methods}
    assert routes < set(page.locator("article h3").all_inner_texts())
    moves = page.locator("article", has_text="/api/tables/{id}/moves")
    assert moves.locator("dt").all_inner_texts() == ["revision", "move"]
    assert all(url.startswith(server.url) for url in asked)
    assert page.evaluate(
        "[...document.querySelectorAll('a[href^=\"#\"]')].every((a) => document.querySelector(a.hash))"
    )
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)
