"""A Makaó bot. Rank it:  kibic arena makao examples.my_bot:LongSuit beginner
Seat it at a table:      kibic join LINK --bot examples.my_bot:LongSuit
"""

from collections import Counter


class LongSuit:
    """Plays toward its longest suit, saves the cards that bite, and never forgets the call."""

    def choose(self, view):
        suits = Counter(card.suit for card in view.hand)

        def worth(move):
            if move.kind != "play":
                return -100
            bites = move.card.rank in "A23"
            return suits[move.suit or move.card.suit] - 5 * bites + 50 * move.call

        return max(view.legal_moves(), key=worth)
