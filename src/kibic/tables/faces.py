"""The faces that players choose from, in the order of web/static/art/people.svg."""

FACES = (
    "fox", "owl", "cat", "puli", "bear",
    "hare", "hedgehog", "stork", "rooster", "frog",
    "ram", "badger", "mouse", "goose", "horse",
    "squirrel", "wolf", "deer", "bee", "cow",
)  # fmt: skip


def face_of(key: str, chosen: str | None) -> str:
    """Return the face that a player chose, or else the one that their key gives them."""
    return chosen or FACES[sum(key.encode()) % len(FACES)]
