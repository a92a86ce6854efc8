"""Turn alerts, from a move to the stand-in push service."""

from contextlib import ExitStack, contextmanager

import pytest
from sqlalchemy import select
from support.clocked_server import ClockedServer
from support.players import eventually, logged_moves, origin_of, query, refusal
from support.push_service import HANG, PushService
from support.slow_tables import DAY, Person, finish_turn, leave_for, tick_until

from kibic.storage.push import push_subscriptions
from kibic.storage.schema import wakeups


@contextmanager
def servers_with_stand_in(url, count=1):
    with ExitStack() as stack:
        servers = [stack.enter_context(ClockedServer(url)) for _ in range(count)]
        service = stack.enter_context(PushService(servers[0].now))
        for server in servers:
            server.app.state.alerts.transport = service.transport()
        yield *servers, service


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with servers_with_stand_in(f"sqlite:///{tmp_path_factory.mktemp('alerts')}/kibic.db") as site:
        yield site


def dealt(server, guest, clock=DAY):
    """Anna, who is to move, and the guest."""
    anna = Person(server).open(clock=clock)
    other = guest.join(anna.table)
    anna.do("start")
    return anna, other


def pending(server, table):
    own = wakeups.c.table_id == table, wakeups.c.reason == "alert", wakeups.c.due.is_not(None)
    return [row.due for row in query(server.db, select(wakeups).where(*own))]


def settle(server, table):
    tick_until(server, lambda: not pending(server, table))


def test_each_device_gets_one_alert_a_turn_in_its_language(site):
    server, service = site
    phone = Person(server, "Béla", "hu")
    inboxes = [service.subscribe(phone), service.subscribe(phone.new_device("sr"))]
    anna, bela = dealt(server, phone)
    finish_turn(anna)
    tick_until(server, lambda: all(inbox.messages for inbox in inboxes))
    path = f"t/{anna.table}"
    assert inboxes[0].messages == [
        {"title": "Te jössz", "body": "Fortuna römi · Anna", "lang": "hu", "path": path}
    ]
    assert inboxes[1].messages[0]["title"] == "Твој ред"
    assert DAY - 600 < int(inboxes[0].requests[0]["TTL"]) < DAY

    bela.move("draw")
    anna.do("chat", reaction="hurry")
    anna.do("settings", clock=3 * DAY)
    assert pending(server, anna.table) == []

    phone.request("POST", "/api/language/en").raise_for_status()
    bela.move(next(move for move in bela.look()["legal_moves"] if move.startswith("discard")))
    finish_turn(anna)
    tick_until(server, lambda: len(inboxes[0].messages) > 1)
    assert [message["title"] for message in inboxes[0].messages] == ["Te jössz", "Your turn"]


def test_no_alert_while_they_are_looking(site):
    server, service = site
    phone = Person(server, "Béla")
    inbox = service.subscribe(phone)
    anna, bela = dealt(server, phone)
    with phone.new_device().at(anna.table).socket() as laptop:
        laptop.next()
        finish_turn(anna)
        later = server.now() + 100
        tick_until(server, lambda: pending(server, anna.table)[0] > later)
        finish_turn(bela)
    settle(server, anna.table)
    assert inbox.requests == []


@pytest.mark.wide
def test_a_host_hears_of_a_guest_and_a_live_table_alerts_someone_who_is_away(site):
    server, service = site
    phone = Person(server, "Béla")
    inbox = service.subscribe(phone)
    Person(server).join(phone.open(clock=DAY).table)
    tick_until(server, lambda: inbox.messages)
    anna, _ = dealt(server, phone, clock=None)
    tick_until(server, lambda: not anna.look()["seats"][1]["online"])
    finish_turn(anna)
    tick_until(server, lambda: len(inbox.messages) > 1)
    assert [message["title"] for message in inbox.messages] == ["You can start the game", "Your turn"]


@pytest.mark.wide
def test_a_busy_service_is_tried_later_and_a_dead_subscription_is_dropped(site):
    server, service = site
    phone = Person(server, "Béla")
    inbox = service.subscribe(phone)
    inbox.answers = [429, 410]
    anna, _ = dealt(server, phone)
    finish_turn(anna)
    tick_until(server, lambda: inbox.requests)
    assert eventually(lambda: pending(server, anna.table))[0] > server.now() + 900
    leave_for(server, 1000)
    tick_until(server, lambda: phone.get("/api/me/alerts")["endpoint"] is None)
    assert len(inbox.requests) == 2


def test_a_service_that_hangs_holds_up_no_move_and_no_other_alert(site):
    server, service = site
    phone = Person(server, "Béla")
    inbox = service.subscribe(phone)
    inbox.answers = [HANG]
    anna, bela = dealt(server, phone)
    finish_turn(anna)
    tick_until(server, lambda: inbox.requests)
    finish_turn(bela)
    finish_turn(anna)
    tick_until(server, lambda: inbox.messages)


def test_a_subscription_is_checked_and_goes_with_its_device(site):
    server, service = site
    phone = Person(server)
    good = service.subscribe(phone).subscription()
    for bad, code in [
        ({"endpoint": good["endpoint"].replace("https:", "http:")}, "unknown_push_service"),
        ({"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}, "bad_push_keys"),
        ({"keys": good["keys"] | {"auth": "A"}}, "bad_push_keys"),
    ]:
        assert refusal(phone.request("PUT", "/api/me/alerts", good | bad)) == (422, code)
    assert phone.get("/api/me/alerts")["endpoint"] == good["endpoint"]
    assert phone.request("DELETE", "/api/me/alerts").json()["endpoint"] is None

    inbox = service.subscribe(phone.new_device())
    (other,) = (one for one in phone.get("/api/me/devices")["devices"] if not one["this"])
    phone.request("DELETE", f"/api/me/devices/{other['id']}").raise_for_status()
    anna, _ = dealt(server, phone)
    finish_turn(anna)
    settle(server, anna.table)
    assert inbox.requests == []


@pytest.mark.wide
def test_a_subscription_follows_a_merge_is_not_downloaded_and_goes_with_its_player(site):
    server, service = site
    phone, laptop = Person(server, "Béla"), Person(server, "Béla")
    inbox = service.subscribe(phone)
    anna, _ = dealt(server, laptop)
    secret = laptop.request("POST", "/api/me/link", {}).json()["secret"]
    phone.request("POST", "/api/me/claim", {"secret": secret}).raise_for_status()
    finish_turn(anna)
    tick_until(server, lambda: inbox.messages)
    (downloaded,) = laptop.get("/api/me/data")["turn_alerts"]
    assert downloaded.keys() == {"language", "site", "updated"}
    laptop.request("DELETE", "/api/me").raise_for_status()
    assert query(server.db, select(push_subscriptions).filter_by(endpoint=inbox.endpoint)) == []


@pytest.mark.wide
@pytest.mark.postgres
def test_two_nodes_share_a_key_alert_once_and_play_a_late_turn_once(postgres):
    with servers_with_stand_in(postgres.new_database(), 2) as (one, two, service):

        def tick(check):
            return eventually(lambda: two.wait(3) or one.wait(3) or check())

        phone = Person(one, "Béla")
        inbox = service.subscribe(phone)
        assert Person(two).get("/api/me/alerts")["key"] == inbox.site_key
        anna, _ = dealt(one, phone)
        laptop = phone.new_device()
        laptop.server, laptop.headers["Origin"] = two, origin_of(two)
        with laptop.at(anna.table).socket() as socket:
            socket.next()
            finish_turn(anna)
            later = one.now() + 150
            tick(lambda: pending(one, anna.table)[0] > later)
            assert inbox.requests == []
        tick(lambda: inbox.messages)
        tick(lambda: not one.app.state.registry.tables and not two.app.state.registry.tables)
        assert len(inbox.requests) == 1

        for server in (one, two):
            server.clock.set_by(DAY)
        tick(lambda: len(logged_moves(one.db, anna.table)) > 3)
        table = tick(lambda: (seen := anna.look())["seconds_left"] and seen)
        assert table["revision"] == len(logged_moves(one.db, anna.table))
