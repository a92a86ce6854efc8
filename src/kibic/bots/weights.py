"""The networks' weights, as `scripts/train` writes them: 16-bit whole numbers, compressed by zlib."""

import struct
import zlib
from collections.abc import Sequence
from pathlib import Path


def weights_file(game: str, network: str) -> Path:
    """Where the weights of one of a game's networks are kept."""
    return Path(__file__).with_name(game) / "networks" / f"{network}.weights"


def read_weights(path: Path) -> list[int]:
    data = zlib.decompress(path.read_bytes())
    return list(struct.unpack(f"<{len(data) // 2}h", data))


def write_weights(path: Path, weights: Sequence[int]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(zlib.compress(struct.pack(f"<{len(weights)}h", *weights), 9))
