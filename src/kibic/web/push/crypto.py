"""Encrypting a message for one browser (RFC 8291), and signing as its sender (RFC 8292).

Keys are given as text, in URL-safe base64 with no padding.
"""

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode

CURVE = ec.SECP256R1()
POINT_BYTES = 65
AUTH_BYTES = 16


def new_private_key() -> str:
    """Return a random private key."""
    return str(b64urlencode(ec.generate_private_key(CURVE).private_numbers().private_value.to_bytes(32)))


def public_key_of(private_key: str) -> str:
    """Return the public key in the form that a browser subscribes with."""
    key = Vapid.from_raw(private_key.encode()).public_key
    return str(b64urlencode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def are_browser_keys(p256dh: str, auth: str) -> bool:
    """Whether a message can be encrypted with these keys of a subscription."""
    try:
        point = b64urldecode(p256dh.encode())
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)
        return len(point) == POINT_BYTES and len(b64urldecode(auth.encode())) == AUTH_BYTES
    except ValueError:
        return False


def encrypt(message: bytes, p256dh: str, auth: str) -> bytes:
    """Return the body of a push request, which only the holder of the subscription can read."""
    point, secret = b64urldecode(p256dh.encode()), b64urldecode(auth.encode())
    one_time_key = ec.generate_private_key(CURVE)
    return bytes(http_ece.encrypt(message, private_key=one_time_key, dh=point, auth_secret=secret))


def authorization(private_key: str, service: str, contact: str, expires: int) -> str:
    """Return the `Authorization` header for one push service. `contact` is a mailto: or https: address."""
    # The library's own check of the contact refuses some that RFC 8292 allows.
    signer = Vapid(Vapid.from_raw(private_key.encode()).private_key, {"no-strict": True})
    return str(signer.sign({"aud": service, "exp": expires, "sub": contact})["Authorization"])
