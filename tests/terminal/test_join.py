"""`kibic join` as a process, at a real server's table."""

import json
import signal
import socket
import time

import httpx
import pytest
from support.server import Server
from support.stacking import stacked
from support.terminal import Running, run_kibic

import kibic
from kibic.locales import translator
from kibic.terminal.client import Link
from kibic.terminal.errors import CommandError

BOTS = """
import json

class Witness:
    def choose(self, view):
        with open("views.jsonl", "a") as file:
            history = [event.to_dict() for event in view.history]
            seen = [view.to_dict(), history, list(map(str, view.legal_moves()))]
            print(json.dumps(seen), file=file)
        return view.legal_moves()[0]

class Cheat:
    def choose(self, view):
        return "pass"

class Broken:
    def choose(self, view):
        return 1 / 0
"""


class Host:
    """A person at the table, played through the API."""

    def __init__(self, server, table_id=None, token=None, **table):
        if table_id is None:
            made = httpx.post(f"{server.url}/api/tables", json={"name": "Host", "players": 2} | table).json()
            table_id, token = made["id"], made["token"]
        self.link = f"{server.url}/t/{table_id}"
        self.url = f"{server.url}/api/tables/{table_id}"
        self.http = httpx.Client(headers={"Authorization": f"Bearer {token}"})

    def post(self, action, **body):
        return self.http.post(f"{self.url}/{action}", json=body).raise_for_status().json()

    def wait(self, condition):
        deadline = time.monotonic() + 30
        while not condition(table := self.http.get(self.url).json()):
            assert time.monotonic() < deadline, table
            time.sleep(0.01)
        return table

    def play(self, moves=None):
        """Returns the table at the end, or after that many moves of the host's."""
        while True:
            table = self.wait(lambda table: table["legal_moves"] or table["is_over"])
            if table["is_over"] or moves == 0:
                return table
            move = kibic.bot("steady", 1).choose(kibic.view_from_dict(table["view"]))
            self.post("moves", revision=table["revision"], move=str(move))
            moves = moves and moves - 1


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path


def staged(server, *arguments, **table):
    made = server.stage(*arguments, **table)
    return Host(server, made.id, made.tokens[0])


def seat_next_to(host):
    """Give seat 1 to the onlooker who asks for it."""
    table = host.wait(lambda table: any(other["wants_seat"] == 1 for other in table["onlookers"]))
    host.post("give-seat", seat=1, member=table["onlookers"][0]["member"])


@pytest.mark.wide
def test_a_bot_sees_what_it_would_locally_through_a_killed_server(folder):
    with Server(folder) as server:
        host = staged(server, "fortuna", seed=5, rules={"deals": 1})
        with Running("join", host.link, "--bot", "mine:Witness", cwd=folder) as bot:
            seat_next_to(host)
            seat = host.play(moves=6)["seats"][1]
            assert (seat["kind"], seat["name"]) == ("program", "Witness")
            server.kill()
            bot.expect("Trying again")
            server.start()
            last = host.play()
            assert bot.finish() == 0
            assert "Connected again" in bot.output

    game = kibic.new_game("fortuna", 2, 5, {"deals": 1})
    views = []
    while not game.is_over:
        view = game.view(game.to_move)
        if game.to_move == 1:
            views.append(
                [view.to_dict(), [e.to_dict() for e in view.history], list(map(str, view.legal_moves()))]
            )
        game.play(
            view.legal_moves()[0]
            if game.to_move
            else kibic.bot("steady", 1).choose(kibic.view_from_dict(view.to_dict()))
        )
    assert list(map(json.loads, (folder / "views.jsonl").read_text().splitlines())) == views
    assert last["view"] == game.view(0).to_dict()


def test_the_example_bot_stays_for_a_rematch_until_it_is_removed(server):
    host = Host(server, game="makao", rules={"wild_aces": True})
    with Running("join", host.link, "--bot", "examples.my_bot:LongSuit", "--stay") as bot:
        bot.expect("waits for the host")
        host.post("start")
        host.play()
        table = host.post("rematch")
        assert sum(seat["wins"] for seat in host.play()["seats"]) == 2
        host.post("remove", seat=1 - table["seat"])
        assert bot.finish() == 1
        assert bot.output.endswith("You no longer have a place at this table.\n")


@pytest.mark.parametrize(
    ("name", "words"), [("Cheat", "The bot chose “pass”."), ("Broken", "ZeroDivisionError")]
)
def test_a_faulty_bot_is_reported_and_does_not_block_the_table(server, folder, name, words):
    host = staged(server, position=stacked("makao", ["7S 9H 4D", "7H 8H 5C"], "TS"))
    with Running("join", host.link, "--bot", f"mine:{name}", cwd=folder) as bot:
        seat_next_to(host)
        assert host.play(moves=1)["seats"][1]["kind"] == "bot"
        assert bot.finish() == 1
        assert words in bot.output


def test_a_person_chats_plays_and_leaves_by_ctrl_c(server):
    host = Host(server, game="fortuna", hints=True, rules={"deals": 1})
    with Running("join", host.link, "--name", "Guest", terminal=True, NO_COLOR="1") as person:
        person.expect("House rules: The match lasts 1 deal")
        person.expect("when the host starts")
        person.type("start\n")
        person.expect("host")
        host.post("chat", text="[red]hello{x}")
        person.expect("<Host> [red]hello{x}")
        person.type("say Jó napot\n")
        person.expect("<Guest> Jó napot")
        person.type("draw\n")
        person.expect("It is not your turn.")
        host.post("start")
        revision = host.post("moves", revision=0, move="draw")["revision"]
        host.post("moves", revision=revision, move=host.wait(bool)["legal_moves"][-1])
        person.expect("Host discards")
        person.expect("1 draw")
        for _ in range(5):  # On a loaded machine the server may first answer that it is busy.
            if "The kibic's advice" not in person.output:
                person.type("hint\n")
                person.expect("The kibic")
                person.expect("> ")
        assert "The kibic's advice" in person.output
        person.type("1\n")
        person.expect("Guest draws a card.")
        person.process.send_signal(signal.SIGINT)
        assert person.finish() == 0
        assert "Traceback" not in person.output
    assert host.play(moves=0)["seats"][1]["kind"] == "bot"


def test_a_latecomer_watches_sits_covers_plays_again_and_moves_to_a_browser(server):
    position = stacked("makao", ["7S 9H 4D", "7H", "8H 5C 6C"], "TS")
    made = server.stage(position=position, people={0: "Host", 2: "Away"})
    host = Host(server, made.id, made.tokens[0])
    with Running("join", host.link, "--name", "Guest", terminal=True, NO_COLOR="1") as person:
        person.expect("You are watching")
        assert "Your hand" not in person.output
        person.type("sit\n")
        seat_next_to(host)
        host.post("moves", revision=0, move="play 7S")
        person.expect("1 play 7♥")
        person.type("\n")
        person.expect("Away is away")
        person.type("cover\n")
        person.expect("A bot (covering for Away)")
        person.type("mute host\n")
        person.expect("Muted.")
        host.post("chat", text="unheard")
        assert host.play()["view"]["winners"] == [1]
        person.expect("You win!")
        person.type("rematch\n")
        person.expect("Not ready yet: Host.")
        host.post("ready")
        person.expect("The cards are dealt")
        host.post("leave")
        person.expect("Host is no longer at the table.")
        person.expect("You are the host now.")
        assert "unheard" not in person.output
        person.type("link\n")
        person.expect("#seat=")
        person.expect("\n")
        secret = person.output.split("#seat=")[1].split()[0]
        httpx.post(f"{host.url}/claim", json={"secret": secret}).raise_for_status()
        person.expect("You no longer have a place")
    assert "Guest" in [seat["name"] for seat in httpx.get(host.url).json()["seats"]]


def test_a_seat_link_moves_the_seat_and_piped_moves_wait_their_turn(server):
    host = staged(server, "makao", 3, seed=2)
    link = host.post("seat-link")["url"]
    status, output, errors = run_kibic(
        "join", link, "--language", "sr-Latn", typed="say Zdravo\n" + "1\n" * 2000
    )
    assert (status, errors) == (0, "")
    assert httpx.get(host.url).json()["is_over"]
    assert "<Guest> Zdravo" in output
    assert "Pobe" in output
    assert translator("sr-Latn").gettext("It is not your turn.") not in output


def test_the_end_of_input_frees_the_seat(server):
    host = Host(server, game="makao")
    status, output, _ = run_kibic("join", host.link, "--name", "Guest")
    assert (status, "Guest" in output) == (0, True)
    assert host.wait(bool)["seats"][1]["kind"] == "empty"


def test_links_that_lead_nowhere_get_one_line(server):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        nobody = f"http://127.0.0.1:{unused.getsockname()[1]}/t/abc"
        for link, words in [(nobody, "Cannot reach 127.0.0.1"), (f"{server.url}/t/abc", "no such table")]:
            status, _, errors = run_kibic("join", link)
            assert (status, errors.count("\n")) == (1, 1)
            assert words in errors


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (" https://example.org/cards/t/AbC/?x=1 ", Link("https://example.org/cards", "abc", None)),
        ("example.org:5010/t/abc#seat=S_1", Link("http://example.org:5010", "abc", "S_1")),
        ("http://[::1]:5010/api/tables/abc", Link("http://[::1]:5010", "abc", None)),
    ],
)
def test_reading_a_link(text, link):
    assert Link.read(text, translator("en")) == link


@pytest.mark.parametrize(
    "text", ["", "48210937", "ftp://a/t/b", "http://a/", "http://a:x/t/b", "http://[/t/b"]
)
def test_what_is_no_link(text):
    with pytest.raises(CommandError, match="not a table's link"):
        Link.read(text, translator("en"))


def test_a_person_plays_several_hungarian_cards_by_name_and_reads_the_score(server):
    rules = {"preset": "hungarian", "deals": 1}
    host = staged(server, position=stacked("makao", ["9H 8C KC", "7H 7S"], "KH", rules=rules))
    with Running("join", host.link, "--name", "Ann", "--language", "hu") as guest:
        guest.type("sit\n")
        seat_next_to(host)
        host.post("moves", revision=host.wait(lambda table: table["legal_moves"])["revision"], move="play 9H")
        guest.type("piros hetes zöld hetes\n")
        guest.expect("Ann lerakja: VII♥, és jön még egy")
        guest.expect("VIII🌰 (8)  király🌰 (10)")
        assert guest.finish() == 0
    assert "A következő játékos 2 lapot húz" in guest.output
