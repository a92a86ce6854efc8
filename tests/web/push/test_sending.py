"""One message on its way to a push service, which is always the stand-in on loopback."""

import asyncio
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from support.push_service import HANG, Inbox, PushService, decoded, decrypt

from kibic.storage.push import Subscription
from kibic.web.push import crypto, sender
from kibic.web.push.sender import Outcome, Sender
from kibic.web.push.services import service_of

KEY = crypto.new_private_key()
NOT_PUSH_SERVICES = [
    "http://fcm.googleapis.com/wp/a",
    "https://fcm.googleapis.com:8443/wp/a",
    "https://fcm.googleapis.com.example.org/a",
    "https://fcm.googleapis.com@example.org/a",
    "https://user@fcm.googleapis.com/a",
    "https://example.org/fcm.googleapis.com/a",
    "https://example.org#.push.apple.com/a",
    "https://example.org\\.push.apple.com/a",
    "https://notpush.apple.com/a",
    "https://storage.googleapis.com/a",
    "https://fcmxgoogleapis.com/a",
    "https://web.push.apple.com./a",
    "https://web.push.apple.com/a\n",
    "https://web.push.apple.com/a b",
    " https://web.push.apple.com/a",
    "https://web.push.apple.com/" + "a" * 2000,
    "https://127.0.0.1/a",
    "",
]


@pytest.fixture
def service():
    with PushService(time.time) as service:
        yield service


def send(service, inbox, *, times=(0,), endpoint=None, contact=""):
    to = Subscription(
        endpoint or inbox.endpoint, **inbox.subscription()["keys"], language="en", site="https://a.example"
    )

    async def run():
        poster = Sender(KEY, contact, service.transport())
        results = await asyncio.gather(*(poster.send(to, b"{}", 0, service.now() + at) for at in times))
        await poster.close()
        return results

    return asyncio.run(run())


def test_the_stand_in_reads_the_example_of_rfc_8291():
    secret = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    key, auth = ec.derive_private_key(secret, ec.SECP256R1()), decoded("BTBZMqHH6r4Tts7J_aSIgg")
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
        "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    assert decrypt(body, key, auth) == b"When I grow up, I want to be a watermelon"


def test_each_message_has_its_own_salt_and_key():
    keys = Inbox("", "").subscription()["keys"]
    first, second = (crypto.encrypt(b"{}", **keys) for _ in range(2))
    assert first[:16] != second[:16]
    assert first[21:86] != second[21:86]


def test_only_the_browsers_services_are_known():
    for host, path in {
        "fcm.googleapis.com": "/fcm/send/dX-1_a:APA91b",
        "updates.push.services.mozilla.com": "/wpush/v2/gAAAAAB-_=",
        "web.push.apple.com": "/QGuQ-_",
        "wns2-db5p.notify.windows.com": "/w/?token=BQYAAA%2b%2f%3d",
    }.items():
        assert service_of(f"https://{host}{path}") == f"https://{host}"
    assert [address for address in NOT_PUSH_SERVICES if service_of(address)] == []


def test_a_stored_address_is_checked_again_before_sending(service):
    inbox = service.inbox(crypto.public_key_of(KEY))
    unknown = inbox.endpoint.replace("https:", "http:")
    assert send(service, inbox, endpoint=unknown)[0].outcome is Outcome.GONE
    assert service.paths == []


def test_what_each_answer_means_and_no_redirect_is_followed(service, monkeypatch):
    inbox = service.inbox(crypto.public_key_of(KEY))
    meanings = {
        201: "SENT",
        404: "GONE",
        410: "GONE",
        429: "TRY_LATER",
        503: "TRY_LATER",
        403: "FAILED",
        307: "FAILED",
        301: "FAILED",
    }
    inbox.answers = list(meanings)
    assert {status: send(service, inbox)[0].outcome.name for status in meanings} == meanings
    assert service.paths == [inbox.path] * len(meanings)
    monkeypatch.setattr(sender, "PATIENCE_SECONDS", 0.1)
    inbox.answers = [HANG]
    assert send(service, inbox)[0].outcome is Outcome.FAILED


def test_one_token_serves_for_hours(service):
    began = time.time() // sender.TOKEN_SECONDS * sender.TOKEN_SECONDS
    service.now = lambda: began
    inbox = service.inbox(crypto.public_key_of(KEY))
    send(service, inbox, times=(0, 3600, 7200))
    assert len(inbox.messages) == 3
    assert len({headers["Authorization"] for headers in inbox.requests}) == 1


def test_the_service_is_given_the_operators_e_mail_address_or_else_the_site(service):
    inbox = service.inbox(crypto.public_key_of(KEY))
    for contact, subject in {
        "kibic@a.example": "mailto:kibic@a.example",
        "mailto:kibic@a.example": "mailto:kibic@a.example",
        "Write to kibic@a.example": "https://a.example",
        "": "https://a.example",
    }.items():
        send(service, inbox, contact=contact)
        assert inbox.claims["sub"] == subject


def test_the_log_names_the_service_but_no_subscription(service, caplog):
    caplog.set_level("INFO")
    inbox = service.inbox(crypto.public_key_of(KEY))
    inbox.answers = [403]
    send(service, inbox)
    assert f"{service.origin} was refused with status 403" in caplog.text
    assert inbox.path not in caplog.text
