"""The way from a game to its record. Writing one means dealing the game again, which `core` cannot do."""

from functools import singledispatch


@singledispatch
def write_record(game: object, names: object = None) -> str:
    """`kibic.records`, which `import kibic` loads, registers the writer for games."""
    raise TypeError(f"{type(game).__name__} is not a game")
