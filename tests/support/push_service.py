"""A stand-in for the browsers' push services on loopback, and for the browsers that subscribe there.

It holds each request to RFC 8030, RFC 8292 and Apple's conditions, and decrypts it as RFC 8291 says.
It shares no Web Push library with the server. While it runs, it is the only service that this process knows,
so no test has a subscription at a real one.
"""

import hmac
import json
import re
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from kibic.web.push import services
from support.players import PATIENCE

HANG = "hang"


def decoded(text):
    return urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def point_of(private_key):
    return private_key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def decrypt(body, private_key, auth):
    def derive(salt, secret, info):
        return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")

    salt, record_size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
    assert body[20] == len(sender)
    assert len(record) < record_size
    shared = private_key.exchange(ec.ECDH(), public_key(sender))
    secret = derive(auth, shared, b"WebPush: info\0" + point_of(private_key) + sender)
    key = derive(salt, secret, b"Content-Encoding: aes128gcm\0")[:16]
    nonce = derive(salt, secret, b"Content-Encoding: nonce\0")[:12]
    padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


def verified_claims(token, key):
    signed, _, signature = token.rpartition(".")
    header, claims = (json.loads(decoded(part)) for part in signed.split("."))
    assert header["alg"] == "ES256"
    pair = decoded(signature)
    assert len(pair) == 64
    signature = encode_dss_signature(int.from_bytes(pair[:32]), int.from_bytes(pair[32:]))
    public_key(decoded(key)).verify(signature, signed.encode(), ec.ECDSA(SHA256()))
    return claims


class Inbox:
    """One subscription. `answers` are the statuses of the next requests, and `requests` all that came."""

    def __init__(self, origin, site_key):
        self.site_key = site_key
        self.path = f"/{secrets.token_urlsafe()}"
        self.endpoint = origin + self.path
        self.answers, self.requests, self.messages = [], [], []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)

    def subscription(self):
        keys = {"p256dh": point_of(self._key), "auth": self._auth}
        keys = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def read(self, headers, body, now):
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", headers["Authorization"]).groups()
        assert key == self.site_key
        self.claims = claims = verified_claims(token, key)
        assert claims["aud"] == f"https://{headers['Host']}"
        assert now < claims["exp"] <= now + 24 * 3600
        assert claims["sub"].startswith(("https://", "mailto:"))
        assert int(headers["TTL"]) > 0
        assert headers["Urgency"] in ("very-low", "low", "normal", "high")
        assert headers["Content-Encoding"] == "aes128gcm"
        assert len(body) <= 4096
        return json.loads(decrypt(body, self._key, self._auth))


class _ToLoopback(httpx.AsyncHTTPTransport):
    """Whatever the address, the request goes to the stand-in, without TLS. No name is looked up."""

    def __init__(self, port):
        super().__init__(verify=False)
        self._port = port

    async def handle_async_request(self, request):
        request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self._port)
        return await super().handle_async_request(request)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        service.paths.append(self.path)
        inbox = service.inboxes[self.path]
        message = inbox.read(self.headers, body, service.now())
        status = inbox.answers.pop(0) if inbox.answers else 201
        if status == 201:
            inbox.messages.append(message)
        inbox.requests.append(self.headers)
        if status == HANG:
            service.closing.wait(PATIENCE)
            return
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Retry-After", "1000")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self, now):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.now = now
        self.inboxes, self.paths = {}, []
        self.closing = threading.Event()
        self.origin = f"https://127.0.0.1:{self.server_port}"
        self._known = patch.object(services, "_ENDPOINT", re.compile(f"({re.escape(self.origin)})/.+"))

    def __enter__(self):
        self._known.start()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._known.stop()
        self.closing.set()
        self.shutdown()
        self.server_close()

    def transport(self):
        return _ToLoopback(self.server_port)

    def inbox(self, site_key):
        inbox = Inbox(self.origin, site_key)
        self.inboxes[inbox.path] = inbox
        return inbox

    def subscribe(self, person):
        inbox = self.inbox(person.get("/api/me/alerts")["key"])
        person.request("PUT", "/api/me/alerts", inbox.subscription()).raise_for_status()
        return inbox
