import re
import struct

import httpx
import pytest
from support.server import Server

import kibic
from kibic.core.cards import card_from_text
from kibic.games.fortuna.scoring import face_value
from kibic.locales import LANGUAGES
from kibic.web.pages.presentation import presentation_of

PAGES = ["/", "/scorepad", "/privacy"]
PAGES += [f"/{page}/{game}" for page in ("new", "rules", "learn") for game in kibic.GAMES]
PAGES += [f"/{page}/makao?preset={name}" for page in ("rules", "learn") for name in ("hungarian", "mau_mau")]


def sentences(page):
    text = re.sub(r"<script.*?</script>|<[^>]+>", "\n", page, flags=re.DOTALL)
    return {line.strip() for line in text.splitlines() if re.search("[a-z]{3}", line)}


def test_every_game_is_on_the_menu():
    assert [presentation_of(game).name for game in kibic.GAMES] == list(kibic.GAMES)


@pytest.mark.parametrize("path", [*PAGES, "/nowhere"])
def test_a_page_has_no_english_left_in_other_languages(client, path):
    pages = {language: client.get(path, headers={"Accept-Language": language}) for language in LANGUAGES}
    for language, page in pages.items():
        assert page.status_code == (404 if path == "/nowhere" else 200)
        assert f'<html lang="{language}"' in page.text
        if language != "en":
            assert sentences(page.text) & sentences(pages["en"].text) <= {"Kibic", "Makaó", "Mau-Mau"}


def test_a_chosen_language_beats_the_browsers(server):
    with httpx.Client(base_url=server.url, trust_env=False, headers={"Accept-Language": "hu"}) as visitor:
        assert "Max-Age=31536000" in visitor.post("/api/language/sr-Latn").headers["Set-Cookie"]
        assert visitor.post("/api/language/de").status_code == 404
        page = visitor.get("/")
    assert page.headers["Content-Language"] == "sr-Latn"
    assert "Šta igramo?" in page.text


@pytest.mark.parametrize(
    "path", ["/new/poker", "/rules/poker", "/learn/poker", "/learn/makao?preset=poker", "/catalogues/de.js"]
)
def test_what_does_not_exist_gets_the_error_page(client, path):
    page = client.get(path)
    assert page.status_code == 404
    assert "Nobody is playing here" in page.text


def test_every_link_on_the_pages_leads_somewhere(client):
    links = {link for path in PAGES for link in re.findall(r'(?:href|src)="([^"#]+)', client.get(path).text)}
    assert {"/games", "/api", "/scorepad"} <= links
    assert {link: code for link in links if (code := client.get(link).status_code) != 200} == {}


def test_only_the_current_catalogue_may_be_kept_for_good(client):
    address = re.search(r'"(/catalogues/[^"]+)"', client.get("/", headers={"Accept-Language": "hu"}).text)[1]
    assert "immutable" in client.get(address).headers["Cache-Control"]
    assert client.get("/catalogues/hu.js?v=old").headers["Cache-Control"] == "no-cache"


def test_the_manifest_has_icons_of_the_sizes_it_states(client):
    manifest = client.get("/manifest.webmanifest?lang=hu").json()
    assert (manifest["display"], manifest["start_url"], manifest["lang"]) == ("standalone", "/", "hu")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", client.get(icon["src"]).content[16:24])
        assert f"{width}x{height}" == icon["sizes"]


@pytest.mark.parametrize(
    ("game", "verdicts", "points"),
    [
        ("makao", "yes yes no yes yes no no yes yes no", ""),
        ("fortuna", "yes yes no yes no yes yes no", "11 30 40 15 30"),
    ],
)
def test_the_pictures_show_what_their_captions_say(client, game, verdicts, points):
    page = client.get(f"/rules/{game}").text
    assert re.findall(r'class="verdict (\w+)"', page) == verdicts.split()
    assert re.findall(r"<small>(\d+) points", page) == points.split()


def test_the_table_of_values_is_the_engines(client):
    rows = re.findall(r'data-cards="([^"]+)".*?<td>−(\d+)</td>', client.get("/rules/fortuna").text, re.DOTALL)
    assert len(rows) == 5
    for cards, cost in rows:
        assert {face_value(card_from_text(card)) for card in cards.split()} == {int(cost)}


def test_the_rules_ignore_what_is_no_table_id(client):
    page = client.get("/rules/makao", params={"table": '"><b>../me'}).text
    assert "../me" not in page
    assert "Back to the table" not in page


def test_under_a_sub_path_every_address_stays_under_it(tmp_path):
    with (
        Server(tmp_path, args=["--root-path", "/cafe"]) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        pages = "".join(client.get(path).text for path in [*PAGES, "/nowhere", "/manifest.webmanifest"])
    addresses = re.findall(r'(?:href=|src=|"src":|"start_url":)"([^"]+)', pages)
    assert {"/cafe/scorepad", "/cafe/static/art/icon-512.png"} <= set(addresses)
    assert [address for address in addresses if not address.startswith(("/cafe/", "#"))] == []
