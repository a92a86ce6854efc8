"""Makaó by rules of thumb: each card that fits is scored by a weighted sum, and the best is played."""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.heuristic import CERTAIN, Heuristic, Notes
from kibic.bots.makao.recall import recall
from kibic.bots.memory import CardMemory
from kibic.core.cards import ACES, CLUBS, Card, count_cards, first_card, suit_mask
from kibic.core.dice import Dice
from kibic.core.game import NOBODY, Game, View
from kibic.core.move import Move
from kibic.games.makao.matching import fitting
from kibic.games.makao.moves import DRAW, NO_REQUEST, MakaoMove, cards_asked, play_move
from kibic.games.makao.rules import Makao

WORST: Final[i64] = -(1 << 40)
MOST_LINES: Final = 6
HEAVY_PENALTY: Final[i64] = 3


def _to_follow(card: Card, asked: i64) -> i64:
    """The suit, or the rank asked for, that a play leaves to be followed."""
    if asked == NO_REQUEST:
        return card.same_suit
    return cards_asked(asked)


def _reach(cards: i64) -> i64:
    """The top cards that these can be played on."""
    reach = ((cards | cards >> 13 | cards >> 26 | cards >> 39) & CLUBS) * ACES
    for suit_index in range(i64(4)):
        if cards & suit_mask(suit_index):
            reach |= suit_mask(suit_index)
    return reach


@final
class MakaoHeuristic(Heuristic):
    """Lists of weights go by the next player's card count, and the last one stands for all higher.

    The weights are named after the usual game: an "ace" is any card that makes a request, an "attack" any
    that gives a penalty, and a "three" one that gives a heavy penalty.
    """

    def __init__(self, weights: dict[str, list[int]]) -> None:
        super().__init__(500_000, 4096)
        self.ace: Final = weights["ace"]
        self.attack: Final = weights["attack"]
        self.last_attack: Final = weights["last_attack"]
        self.blocks: Final = weights["blocks"]
        self.same_suit: Final = weights["same_suit"]
        self.changes_suit: Final = weights["changes_suit"]
        self.attack_in_suit: Final = weights["attack_in_suit"]
        self.take_penalty: Final = weights["take_penalty"]
        self.keep_drawn: Final = weights["keep_drawn"]
        # These go by the cards left in the own hand.
        self.own_ace: Final = weights["own_ace"]
        self.own_attack: Final = weights["own_attack"]
        self.reach: Final = weights["reach"]
        self.follow_up: Final = weights["follow_up"]
        self.own_keep: Final = weights["own_keep"]
        self.three: Final[i64] = weights["three"][0]
        self.backed_up: Final[i64] = weights["backed_up"][0]
        self.same_rank: Final[i64] = weights["same_rank"][0]
        self.twin: Final[i64] = weights["twin"][0]
        self.blocks_rank: Final[i64] = weights["blocks_rank"][0]
        self.ace_in_suit: Final[i64] = weights["ace_in_suit"][0]
        self.defenceless: Final[i64] = weights["defenceless"][0]
        self.penalty_size: Final[i64] = weights["penalty_size"][0]

    def recall(self, view: View, presume: bool) -> tuple[CardMemory, Notes]:
        return recall(view, presume)

    def score(self, game: Makao, notes: Notes, after: i64, card: Card, suit: i64) -> i64:
        """`suit` is the mask of the suit that the card leaves to be followed; `after` the next seat."""
        hand, powers = game.hands[game.turn], game.house.powers
        left = hand.once if hand.twice & card.bit else hand.once ^ card.bit
        theirs = min(game.hands[after].size, 4)
        own = min(hand.size - 1, 4)
        lacks: i64 = notes.lacks[after]
        score: i64 = count_cards(_reach(left) & game.pack.mask) * i64(self.reach[own]) // 13
        if card.bit & powers.draw:
            answers = (card.same_rank | card.same_suit) & powers.draw
            score += i64(self.attack[theirs]) + i64(self.own_attack[own])
            score += self.three * i64(powers.of(card).count >= HEAVY_PENALTY)
            score += self.backed_up * i64(left & card.same_rank != 0)
            score += i64(self.last_attack[theirs]) * i64(left & powers.draw == 0)
            score += self.defenceless * count_cards(answers & lacks) // 5
        elif card.bit & powers.asks:
            score += i64(self.ace[theirs]) + i64(self.own_ace[own])
        else:
            score += self.same_rank * i64(left & card.same_rank & ~card.bit != 0)
        if left & suit:
            score += i64(self.follow_up[own]) + i64(self.same_suit[theirs]) * count_cards(left & suit)
            score += i64(self.attack_in_suit[theirs]) * i64(left & suit & powers.draw != 0)
            score += self.ace_in_suit * i64(left & suit & powers.asks != 0)
        if lacks & suit == suit:
            score += i64(self.blocks[theirs]) + self.blocks_rank * i64(
                lacks & card.same_rank == card.same_rank
            )
        if not suit & game.pile[-1].bit:
            score += i64(self.changes_suit[theirs])
        return score + self.twin * i64(hand.twice & card.bit != 0)

    def score_without_card(self, game: Makao, after: i64) -> i64:
        theirs = min(game.hands[after].size, 4)
        if game.penalty > 0:
            return i64(self.take_penalty[theirs]) + self.penalty_size * game.penalty
        drawn = game.drawn
        if drawn is None or not drawn.bit & (game.house.powers.draw | game.house.powers.asks):
            return WORST
        return i64(self.keep_drawn[theirs]) + i64(self.own_keep[min(game.hands[game.turn].size - 1, 4)])

    def choose(self, game: Game, notes: Notes) -> Move:
        assert isinstance(game, Makao)
        playable = game.playable()
        best = game.move_without_card(playable)
        call = game.hands[game.turn].size == 2
        if best is None and not playable & (playable - 1) and not playable & game.house.powers.asks:
            return play_move(first_card(playable), NO_REQUEST, call)
        if playable:
            after = game.next_player()
            last_card = game.hands[game.turn].size == 1
            best_score = WORST if best is None or last_card else self.score_without_card(game, after)
            while playable:
                card = first_card(playable)
                playable &= playable - 1
                for asked in game.house.requests(card):
                    score = self.score(game, notes, after, card, _to_follow(card, asked))
                    if score > best_score:
                        best, best_score = play_move(card, asked, call), score
        assert best is not None
        return best

    def note(self, game: Game, notes: Notes, move: Move) -> None:
        assert isinstance(game, Makao)
        if move is DRAW:
            lacks: i64 = notes.lacks[game.turn]
            unmatched = fitting(game.pile[-1], game.asked, False, game.house)
            notes.lacks[game.turn] = 0 if game.penalty > 0 else lacks | unmatched
        elif (
            move.card is not None
            and move.card is not game.drawn
            and i64(notes.lacks[game.turn]) & move.card.bit
        ):
            notes.lacks[game.turn] = i64(notes.lacks[game.turn]) & ~move.card.same_suit

    def lines(self, game: Game, notes: Notes) -> list[list[Move]]:
        assert isinstance(game, Makao)
        usual = self.choose(game, notes)
        after = game.next_player()
        call = game.hands[game.turn].size == 2
        scored: list[tuple[int, int]] = []
        moves = game.legal_moves()
        for number, move in enumerate(moves):
            assert isinstance(move, MakaoMove)
            card = move.card
            if move is usual or (card is not None and move.call != call):
                continue
            if card is None:
                scored.append((WORST, number))
            else:
                suit = _to_follow(card, move.asked)
                scored.append((-self.score(game, notes, after, card, suit), number))
        return [[usual]] + [[moves[number]] for _, number in sorted(scored)[: MOST_LINES - 1]]

    def chance(self, game: Game, seat: i64) -> i64:
        """Playing for places, each place down is worth an equal step less."""
        assert isinstance(game, Makao)
        gone: i64 = len(game.finished)
        if not game.house.play_on:
            if game.turn != NOBODY:
                return CERTAIN // game.players
            return CERTAIN if game.has_finished(seat) else 0
        last = game.players - 1
        if game.has_finished(seat):
            return CERTAIN * (last - game.finished.index(seat)) // last
        return CERTAIN * (last - gone) // (2 * last)

    def beginner_move(self, game: Game, dice: Dice) -> Move:
        """Any card that fits, a request for what it holds most of, and one call in eight forgotten."""
        assert isinstance(game, Makao)
        hand = game.hands[game.turn]
        cards = hand.cards_of(game.playable())
        if not cards:
            return game.legal_moves()[0]
        card = cards[dice.below(len(cards))]
        asked = NO_REQUEST
        most: i64 = -1
        for request in game.house.requests(card):
            held = hand.count_of(_to_follow(card, request) & ~card.bit)
            if held > most:
                asked, most = request, held
        return play_move(card, asked, hand.size == 2 and dice.below(8) > 0)
