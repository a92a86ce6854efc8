"""A bot's chance, which depends on its seed and the view alone."""

from zlib import crc32

from kibic.core.dice import Dice
from kibic.core.game import View


def dice_for(view: View, seed: int) -> Dice:
    dice = Dice(seed)
    dice.stir(view.hand.once)
    sight = (view.seat, view.hand_sizes, view.top, view.stock_size, view.pile_size, len(view.history))
    dice.stir(crc32(repr(sight).encode()))
    return dice
