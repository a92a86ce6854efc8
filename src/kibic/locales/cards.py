"""Cards' names in words. The Hungarian pack has the French one's letters, but its own names."""

from kibic.locales.translating import Translator


def suit_name(t: Translator, suit: str, pack: str = "french") -> str:
    """A suit in words: hearts for `H`."""
    if pack == "hungarian":
        return {
            "C": t.pgettext("Hungarian suit", "acorns"),
            "D": t.pgettext("Hungarian suit", "bells"),
            "H": t.pgettext("Hungarian suit", "hearts"),
            "S": t.pgettext("Hungarian suit", "leaves"),
        }[suit]
    return {
        "C": t.pgettext("suit", "clubs"),
        "D": t.pgettext("suit", "diamonds"),
        "H": t.pgettext("suit", "hearts"),
        "S": t.pgettext("suit", "spades"),
    }[suit]


def rank_name(t: Translator, rank: str, pack: str = "french") -> str:
    """A rank in words: queen for `Q`."""
    if pack == "hungarian" and rank in "JQ":
        return t.pgettext("rank", "under") if rank == "J" else t.pgettext("rank", "over")
    return {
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
    }[rank]


def card_name(t: Translator, card: str, pack: str = "french") -> str:
    """A card in words: queen of spades for `QS`. Both words stay undeclined in all our languages."""
    return t.gettext("{rank} of {suit}", rank=rank_name(t, card[0], pack), suit=suit_name(t, card[1], pack))
