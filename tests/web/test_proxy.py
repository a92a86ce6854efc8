"""Behind a real nginx, with the configuration of the hosting guide: TLS and a sub-path."""

import json
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from support.needs import missing
from support.players import eventually, http
from support.postgres import free_port
from support.server import Server
from websockets.sync.client import connect

GUIDE = Path(__file__).parents[2] / "deploy/nginx.conf"
NEW_TABLE = {"game": "makao", "players": 2, "start": True}


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        missing("nginx or openssl is not installed")
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    make_certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=kibic"
        " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(make_certificate.split(), cwd=folder, check=True, capture_output=True)
    with Server(
        folder, args=["--root-path", "/kibic/", "--trusted-proxies", "127.0.0.1", "--metrics"]
    ) as server:
        site = GUIDE.read_text().replace(":5010", f":{server.port}").replace("443", f"127.0.0.1:{port}")
        site = site.replace("/etc/letsencrypt/live/example.org", str(folder))
        scratch = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log off; {scratch}\n{site} }}"
        )
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                eventually(lambda: _listening(port))
                trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
                origin = f"https://127.0.0.1:{port}"
                with httpx.Client(
                    base_url=origin, verify=trust, headers={"Origin": origin}, trust_env=False
                ) as browser:
                    yield browser, origin, trust
            finally:
                process.terminate()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_browser_plays_through_the_proxy(proxied):
    browser, origin, trust = proxied
    created = browser.post("/kibic/api/tables", json=NEW_TABLE)
    assert {"Secure", "Path=/kibic"} <= set(created.headers["set-cookie"].split("; "))
    table = created.json()["id"]
    assert browser.get(f"/kibic/api/tables/{table}/invite").json()["url"] == f"{origin}/kibic/t/{table}"
    url = f"{origin.replace('https', 'wss')}/kibic/api/tables/{table}/socket"
    cookie = {"Cookie": created.headers["set-cookie"].partition(";")[0]}
    with connect(url, ssl=trust, origin=origin, additional_headers=cookie, proxy=None) as connection:
        connection.send(
            json.dumps({"revision": 0, "move": json.loads(connection.recv(20))["legal_moves"][0]})
        )
        assert json.loads(connection.recv(20))["revision"] == 1


@pytest.mark.parametrize("page", ["/kibic", "/kibic/rules/makao", "/kibic/new/fortuna", "/kibic/nowhere"])
def test_pages_link_only_within_the_sub_path(proxied, page):
    browser, *_ = proxied
    html = browser.get(page, follow_redirects=True).text
    links = set(re.findall(r'(?:href|src|action)="(/[^"#]*)', html))
    assert links
    assert [link for link in links if not link.startswith("/kibic/") or browser.get(link).is_error] == []


def test_the_proxy_keeps_the_metrics_private(proxied):
    assert proxied[0].get("/kibic/metrics").status_code == 404


def test_forwarded_headers_are_ignored_unless_the_proxy_is_trusted(server):
    forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "other.example"}
    created = http.post(f"{server.url}/api/tables", json=NEW_TABLE, headers=forwarded)
    assert "Secure" not in created.headers["set-cookie"]
    invitation = http.get(f"{server.url}/api/tables/{created.json()['id']}/invite", headers=forwarded).json()
    assert invitation["url"].startswith(f"{server.url}/t/")
