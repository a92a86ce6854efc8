"""Finds a bot by its level, or as `module:Class`."""

import inspect
import os
import sys
from importlib import import_module

from kibic.bots.levels import BOT_LEVELS, Bot, bot


def load_bot(name: str, seed: int | None = None) -> Bot:
    """Make the bot that a command line names.

    Args:
        name: A level such as "steady", or "module:Class". The module may be in the current folder.
        seed: Passed as `seed=` to a class that takes it.

    Raises:
        ValueError: The bot cannot be found or made, or has no `choose` method.
    """
    if name.lower() in BOT_LEVELS:
        return bot(name.lower(), seed)
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise ValueError(
            f"there is no bot {name!r}: choose from {', '.join(BOT_LEVELS)}, or write module:Class"
        )
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        maker = getattr(import_module(module.removesuffix(".py").replace("/", ".")), attribute)
        made: Bot = maker(seed=seed) if "seed" in inspect.signature(maker).parameters else maker()
    except Exception as error:  # The author's code may raise anything.
        raise ValueError(f"cannot load the bot {name!r}: {type(error).__name__}: {error}") from error
    if not callable(getattr(made, "choose", None)):
        raise ValueError(f"the bot {name!r} has no method choose(view)")
    return made
