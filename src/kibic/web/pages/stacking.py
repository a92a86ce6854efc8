"""Games on stacked cards, for lessons and for the pictures on the rules pages."""

from collections import Counter

import kibic
from kibic.core.cards import card_texts


def stacked(game: str, hands: list[str], pile: str, stock: str = "", **fields: object) -> kibic.Game:
    """A game from a position whose stock names only its top cards; the rest lie under them."""
    named = " ".join([*hands, pile, stock]).split()
    pack = kibic.GAMES[game].pack(fields.get("rules"))
    rest = (Counter(card_texts(pack.cards)) - Counter(named)).elements()
    position = {"game": game, "hands": hands, "pile": pile, "stock": " ".join([stock, *rest]), **fields}
    return kibic.from_position(position, seed=0)
