"""Pages load few files, joined from the sources, at addresses that change with them."""

import re
from html import unescape

import httpx
import pytest
from support.node import node

from kibic.web import assets, bundles
from kibic.web.policy import content_security_policy

LOADER = {bundles.LOADER: assets.current_assets().sources[bundles.LOADER]}


def sources(**modules):
    texts = {f"js/common/{name}.js": text.encode() for name, text in ({"page": ""} | modules).items()}
    return LOADER | texts


@pytest.fixture(scope="module")
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def test_joined_modules_run_once_each_and_in_order():
    modules = sources(
        page='import { note } from "./log.js";\nnote("page");',
        log="export const notes = [];\nexport function note(text) { notes.push(text); }",
        main='import {\n  note as say,\n  notes,\n} from "./log.js";\n'
        'import * as two from "../common/two.js";\n'
        'const name = "one";\nsay(two.two);\nconst { Late } = await import(`./late_${name}.js`);\n'
        "say(Late.name);\nconsole.log(JSON.stringify(notes));",
        two="const two = 2;\nexport { two };",
        late_one="export class Late {}",
        late_other='throw new Error("never imported");',
    )
    shared, main = (bundles.script(modules, f"js/common/{name}.js") for name in ("page", "main"))
    assert "notes = []" not in main
    printed = node(script=f'globalThis.location = {{ origin: "http://kibic.test" }};\n{shared}\n{main}')
    assert str(printed).strip() == '["page",2,"Late"]'


def test_comments_are_left_out_and_what_looks_like_one_stays():
    page = '// gone\n/**\n * gone\n */\n  /** gone */ console.log("http://a/*b*/", /\\/*/.source);'
    joined = bundles.script(sources(page=page), bundles.SHARED)
    assert "gone" not in joined
    printed = node(script=f'globalThis.location = {{ origin: "http://kibic.test" }};\n{joined}')
    assert str(printed).strip() == "http://a/*b*/ \\/*"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("export default 1;", "export default"),
        ("export let count = 0;", "export let"),
        ('import one from "./page.js";', "import one"),
        ("await import(anything);", "cannot be joined"),
        ("const here = import.meta.url;", "import.meta"),
        ('import { a } from "./gone.js";', "gone.js, which does not exist"),
        ('import { a } from "./main.js";', "import each other"),
    ],
)
def test_what_cannot_be_joined_is_named(text, complaint):
    with pytest.raises(bundles.CannotBundle, match=complaint):
        bundles.script(sources(main=text), "js/common/main.js")


def test_every_module_and_style_sheet_can_be_joined():
    found = assets.current_assets()
    for path in found.sources:
        if path.endswith((".js", ".css")):
            assert not re.search(rb"^(@import|import|export) ", found.content(path), re.MULTILINE), path


def test_an_edit_changes_every_address_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "STATIC", tmp_path)
    (tmp_path / "a.svg").write_text("one")
    before = assets.current_assets()
    assert assets.current_assets() is before
    (tmp_path / "b.svg").write_text("two")
    assert assets.current_assets().address("a.svg") != before.address("a.svg")


def test_only_a_current_address_may_be_kept_for_good(server, client):
    page = client.get(server.stage("makao").url).text
    needed = re.findall(r'(?:"stylesheet" href|src)="([^"]+)', page)
    assert 0 < len(needed) <= 6, "a browser fetches six at a time"
    for address in needed:
        headers = client.get(address).headers
        assert "immutable" in headers["Cache-Control"]
    assert client.get("/assets/older/css/page.css").headers["Cache-Control"] == "no-cache"
    assert client.get("/assets/older/%2e%2e/files.py").status_code == 404


def test_the_policy_names_the_sockets_of_real_hosts_only(server, client):
    assert f" ws://127.0.0.1:{server.port} " in client.get("/").headers["Content-Security-Policy"]
    assert "ws:" not in content_security_policy("cafe; script-src *", "[::1]:80", None)


def test_an_invitation_has_a_preview_with_the_hosts_name_as_text(server, client):
    name = '"><b>Éva {game}'
    page = client.get(server.stage("fortuna", people={0: name}).url).text
    preview = {key: unescape(text) for key, text in re.findall(r'"og:(\w+)" content="([^"]*)">', page)}
    assert preview["title"] == f"{name} invites you to play: Fortuna Remi"
    assert preview["image"].startswith(server.url)
    assert client.get(preview["image"]).headers["Content-Type"] == "image/jpeg"
