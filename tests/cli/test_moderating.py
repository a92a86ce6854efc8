import re
from contextlib import closing

import pytest
from sqlalchemy import func, insert, select
from support.clocked_server import ClockedServer
from support.people import Person, chat_shown_to, operator
from support.players import eventually, http, query, refusal
from support.server import Server
from websockets.exceptions import ConnectionClosed

from kibic.cli.moderating import quoted
from kibic.storage.database import Database
from kibic.storage.retention import Retention
from kibic.storage.safety import schema
from kibic.storage.safety.bans import merge_bans
from kibic.storage.safety.blocks import add_block, kept_apart_from, merge_blocks
from kibic.storage.safety.expiry import drop_expired
from kibic.storage.safety.reports import REPORT_DAYS, REPORTS_A_DAY
from kibic.storage.schema import log
from kibic.web.safety.enforcement import CHECK_SECONDS

BANNED = (403, "banned")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ClockedServer(f"sqlite:///{tmp_path_factory.mktemp('site')}/kibic.db") as site:
        yield site


@pytest.fixture
def pair(site):
    anna = Person(site, "Anna").hosts()
    return anna, Person(site, "Bela").joins(anna)


def says(site, *arguments):
    result = operator(site, *arguments)
    assert result.exit_code == 0, result.output
    return result.output


def report_on(site, person, *options):
    [report] = [part for part in says(site, "reports", *options).split("\n\n") if f"{person.id}" in part]
    return report


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.until(type="never")
    return closed.value.rcvd.code


def test_a_report_holds_the_servers_own_copy_even_after_a_rename_and_an_escape(site, pair):
    anna, bela = pair
    anna.do("chat", reaction="hello")
    bela.do("chat", text='you "fool" [bold]')
    bela.do("chat", text="later")
    bela.do("rename", name="Angel")
    member = bela.member
    bela.do("leave")
    assert refusal(anna.reports(member, text="never said")) == (404, "no_line")
    for _ in range(2):
        assert anna.reports(member, text='you "fool" [bold]').status_code == 200
    heading, *lines = report_on(site, bela).splitlines()
    assert lines == [
        f'  Name     "Bela" (player {bela.id})',
        '  Also     "Angel"',
        r'  Line     "you \"fool\" [bold]"',
        '  Before   "Anna": "(hello)"',
        f"  Table    {anna.table}",
        f"  From     player {anna.id}",
    ]
    says(site, "reports", "--dismiss", heading.split()[1].upper())
    assert bela.id not in says(site, "reports")
    assert "dealt with" in report_on(site, bela, "--all")


def test_a_line_that_one_was_not_shown_cannot_be_fished_for(site):
    anna = Person(site, "Anna").hosts(listed=True)
    anna.do("free-chat")
    anna.do("chat", text="secret")
    bela = Person(site, "Bela").joins(anna)
    assert refusal(bela.reports(anna.member, text="secret")) == (404, "no_line")
    bela.reports(anna.member).raise_for_status()
    assert "secret" not in report_on(site, anna)


@pytest.mark.wide
def test_reports_are_limited_in_number(pair):
    anna, bela = pair
    member, answers = bela.member, []
    for number in range(REPORTS_A_DAY + 1):
        bela.do("chat", text=str(number))
        answers.append(anna.reports(member, text=str(number)))
    assert {answer.status_code for answer in answers[:-1]} == {200}
    assert refusal(answers[-1]) == (429, "too_many_reports")


def test_a_player_with_no_name_is_shown_as_such(site):
    nameless, anna = Person(site, "").seeks(), Person(site, "Anna").seeks()
    anna.reports(nameless.member).raise_for_status()
    assert f"Name     (no name) (player {nameless.id})" in report_on(site, nameless)
    assert f"{nameless.id}  (no name)" in says(site, "tables")
    assert says(site, "ban", nameless.id).startswith("Banned (no name) for good.")
    assert f"{nameless.id}  (no name)" in says(site, "bans")
    assert says(site, "unban", nameless.id) == "(no name) may play again.\n"


def test_users_text_cannot_steer_a_terminal():
    assert quoted('Đ\x1b[2J\x9b\r\n\u202e\u2028"\\') == r'"Đ\x1b[2J\x9b\r\n\u202e\u2028\"\\"'


def test_a_closed_table_ends_for_those_at_it_who_are_told_why(site, pair):
    anna, bela = pair
    anna.do("start")
    listing = says(site, "tables")
    assert re.search(
        rf'{anna.table}  makao for 3, private, playing, .*\n  player {anna.id}  "Anna", host', listing
    )
    assert anna.table not in says(site, "tables", "--public")
    with bela.socket() as socket:
        says(site, "close", f"{site.url}/t/{anna.table}?from=chat")
        site.wait(CHECK_SECONDS)
        assert close_code(socket) == 4404
    refused = anna.post("chat", text="hello?")
    assert refusal(refused) == (404, "no_table")
    assert "has closed this table" in refused.text
    assert "has closed this table" in anna.ask("GET", f"/t/{anna.table}").text
    assert query(site.db, select(log).where(log.c.table_id == anna.table)) == []


def test_a_ban_takes_a_player_from_their_tables_and_keeps_them_out_until_it_is_lifted(site, pair):
    anna, bela = pair
    bela.do("chat", text="abuse")
    anna.reports(bela.member, text="abuse")
    anna.do("start")
    with bela.socket() as socket:
        says(site, "ban", report_on(site, bela).split()[1], "--note", "rude")
        site.wait(CHECK_SECONDS)
        assert close_code(socket) == 4404
    assert [seat["kind"] for seat in anna.look()["seats"]] == ["person", "bot", "bot"]
    assert chat_shown_to(anna) == []
    assert refusal(bela.tries_to_join(anna)) == refusal(bela.tries_to_host()) == BANNED
    assert refusal(bela.ask("POST", "/api/quick-play", game="makao")) == BANNED
    bela_id = bela.id
    bela.ask("DELETE", "/api/me").raise_for_status()
    page = bela.ask("GET", f"/t/{anna.table}")
    assert (page.status_code, "has banned you" in page.text) == (403, True)
    assert bela.ask("GET", "/api/me/blocks").json()["ban"] == {"until": None}
    assert re.search(rf'{bela_id}  "Bela" .* for good  rude', says(site, "bans"))
    assert "abuse" not in says(site, "reports")
    says(site, "unban", bela_id)
    assert bela.joins(anna).member


@pytest.mark.wide
def test_a_ban_for_some_days_ends_by_itself(tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as site:
        anna = Person(site, "Anna").hosts()
        says(site, "ban", anna.id, "--days", "2")
        site.clock.set_by(86400)
        assert refusal(anna.tries_to_host()) == BANNED
        site.clock.set_by(86400 + 60)
        assert anna.tries_to_host().status_code == 200


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ban", "nobody\x1b"], r'no player or report "nobody\x1b"'),
        (["ban", "nobody", "--days", "0"], "--days must be more than 0"),
        (["unban", "nobody"], "no ban of"),
        (["close", "nowhere"], "no table"),
        (["reports", "--dismiss", "none"], "no report"),
    ],
)
def test_a_mistake_is_named(site, arguments, cause):
    result = operator(site, *arguments)
    assert (result.exit_code, cause in result.output) == (1, True)


def test_a_wrong_path_makes_no_database(tmp_path):
    result = operator(ClockedServer(str(tmp_path / "typo.db")), "reports")
    assert (result.exit_code, "There is no database" in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_merged_players_keep_the_longer_ban_and_do_not_block_themselves(database_url):
    with closing(Database.open(database_url)) as database, database.transaction(write=True) as db:
        ban = {"id": "", "name": "", "note": "", "at": 0}
        db.execute(
            insert(schema.bans), [ban | {"player": "old", "until": None}, ban | {"player": "new", "until": 9}]
        )
        for player, other in [("old", "new"), ("old", "x"), ("y", "old")]:
            add_block(db, player, other, "")
        for _ in range(2):
            merge_bans(db, "old", "new")
            merge_blocks(db, "old", "new")
        assert db.execute(select(schema.bans.c.player, schema.bans.c.until)).all() == [("new", None)]
        assert kept_apart_from(db, "new") == {"x", "y"}


def test_reports_go_after_their_days(site, pair):
    anna, bela = pair
    anna.reports(bela.member).raise_for_status()
    clock, left = ClockedServer("").clock, []
    retention = Retention(clock)
    with closing(Database(site.db)) as database:
        for days in (REPORT_DAYS - 1, REPORT_DAYS + 1):
            clock.elapsed = days * 86400
            with database.transaction(write=True) as db:
                drop_expired(db, retention)
                left.append(bool(db.scalar(select(func.count()).select_from(schema.reports))))
    assert left == [True, False]


@pytest.mark.postgres
def test_bans_blocks_and_closures_reach_every_node(postgres, tmp_path):
    url = postgres.new_database()
    with Server(tmp_path, db=url) as one, Server(tmp_path, db=url) as other:
        anna = Person(one, "Anna").hosts(listed=True)
        bela, cili = (Person(other, name).joins(anna) for name in ("Bela", "Cili"))
        anna.do("start")
        assert refusal(bela.post("chat", text="too soon")) == (403, "reactions_only")
        for person in (bela, cili, anna):
            person.do("free-chat")
        anna.blocks(cili)
        with anna.socket() as annas, bela.socket() as belas, cili.socket() as cilis:
            cili.do("chat", text="hidden")
            bela.do("chat", text="abuse")
            assert annas.until(type="chat")["text"] == "abuse"
            anna.reports(bela.member, text="abuse").raise_for_status()
            says(one, "ban", report_on(one, bela).split()[1])
            assert close_code(belas) == 4404
            eventually(lambda: anna.look()["seats"][1]["kind"] == "bot")
            assert cili.id in says(one, "tables")
            says(one, "close", anna.look()["code"])
            assert close_code(annas) == close_code(cilis) == 4404
        assert "has closed this table" in http.get(cili.url).text
    assert "Traceback" not in one.log() + other.log()
