"""Random numbers for a bot, which depend only on its seed and the view."""

from zlib import crc32

from kibic.core.dice import Dice
from kibic.core.game import View


def dice_for(view: View, seed: int) -> Dice:
    """Return a generator that is the same for the same seed and view, so that a bot needs no state."""
    dice = Dice(seed)
    dice.stir(view.hand.once)
    sight = (view.seat, view.hand_sizes, view.top, view.stock_size, view.pile_size, len(view.history))
    dice.stir(crc32(repr(sight).encode()))
    return dice
