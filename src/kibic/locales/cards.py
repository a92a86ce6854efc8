"""Cards' names in words."""

from kibic.locales.translating import Translator


def suit_name(t: Translator, suit: str) -> str:
    """A suit in words: hearts for `H`."""
    return {
        "C": t.pgettext("suit", "clubs"),
        "D": t.pgettext("suit", "diamonds"),
        "H": t.pgettext("suit", "hearts"),
        "S": t.pgettext("suit", "spades"),
    }[suit]


def card_name(t: Translator, card: str) -> str:
    """A card in words: queen of spades for `QS`. Both words stay undeclined in all our languages."""
    rank = {
        "A": t.pgettext("rank", "ace"),
        "2": t.pgettext("rank", "two"),
        "3": t.pgettext("rank", "three"),
        "4": t.pgettext("rank", "four"),
        "5": t.pgettext("rank", "five"),
        "6": t.pgettext("rank", "six"),
        "7": t.pgettext("rank", "seven"),
        "8": t.pgettext("rank", "eight"),
        "9": t.pgettext("rank", "nine"),
        "T": t.pgettext("rank", "ten"),
        "J": t.pgettext("rank", "jack"),
        "Q": t.pgettext("rank", "queen"),
        "K": t.pgettext("rank", "king"),
    }[card[0]]
    return t.gettext("{rank} of {suit}", rank=rank, suit=suit_name(t, card[1]))
