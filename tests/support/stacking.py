"""Positions written by the cards that matter. The rest of the pack goes to the stock."""

import random
from collections import Counter

import kibic

PACKS = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"] * 2


def pack_of(game, rules):
    """How many there are of each card, in an order that the seeded tests rely on."""
    cards = Counter(map(str, kibic.GAMES[game].pack(rules).cards))
    return Counter({card: cards[card] for card in PACKS if card in cards})


def stacked(game, hands, pile, stock="", buried=0, only_stock=False, **fields):
    """A hand given as a number is that many spare cards. `stock` is the top of the stock.

    `buried` spare cards go under the pile; with `only_stock`, all of them do.
    """
    melds = [meld.split(maxsplit=1)[1] for laid in fields.get("melds", []) for meld in laid]
    named = Counter(" ".join([*(h for h in hands if isinstance(h, str)), pile, stock, *melds]).split())
    pack = pack_of(game, fields.get("rules"))
    if surplus := named - pack:
        raise ValueError(f"too many of {sorted(surplus)}")
    spare = list((pack - named).elements())
    random.Random(4).shuffle(spare)

    def take(count):
        return " ".join(spare.pop() for _ in range(count))

    hands = [hand if isinstance(hand, str) else take(hand) for hand in hands]
    pile = f"{pile} {take(len(spare) if only_stock else buried)}".strip()
    return {"game": game, "hands": hands, "pile": pile, "stock": " ".join([stock, *spare]).strip(), **fields}


def played(position, *moves):
    game = kibic.from_position(position, seed=1)
    for move in moves:
        game.play(move)
    return game
