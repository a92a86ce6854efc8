"""The bots' Makaó: every legal move is a candidate, and its value is the chance to win."""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.makao.features import Situation
from kibic.bots.makao.notes import MakaoNotes
from kibic.bots.makao.recall import recall
from kibic.bots.memory import CardMemory
from kibic.bots.strategy import CERTAIN, UNSETTLED, Candidate, Notes, Strategy
from kibic.core.cards import first_card
from kibic.core.dice import Dice
from kibic.core.events import Event
from kibic.core.game import NOBODY, Game, View
from kibic.core.move import Move
from kibic.games.makao.events import Score
from kibic.games.makao.moves import NO_REQUEST, MakaoMove, cards_asked, play_move
from kibic.games.makao.rules import Makao

#: In a match for points, beating the others' mean by this much in a deal is worth a whole win.
POINTS_A_WIN: Final[i64] = 200
#: Looking for a way to go out at once tries at most so many moves.
MOST_TRIES: Final = 300


def _is_sensible(game: Makao, move: Move) -> bool:
    assert isinstance(move, MakaoMove)
    size = game.hands[game.turn].size
    if move.card is None:
        return size != 1 or not game.playable() & ~game.house.powers.again
    return move.more or move.call == (size == 2)


def _way_out(game: Makao, tries: list[int]) -> Move | None:
    """The first move of a line that goes out before anyone else can move. `tries` counts down."""
    seat, powers = game.turn, game.house.powers
    ordinary = game.hands[seat].once & ~(powers.again | powers.skip)
    if ordinary and ordinary & ~first_card(ordinary).same_rank:
        return None
    for move in game.legal_moves():
        if move.card is not None and _is_sensible(game, move) and tries[0] > 0:
            tries[0] -= 1
            trial = game.bare_copy()
            trial.dice = Dice(0)
            trial.apply(move)
            if trial.has_finished(seat) or (trial.turn == seat and _way_out(trial, tries) is not None):
                return move
    return None


@final
class MakaoStrategy(Strategy):
    def recall(self, view: View, presume: bool) -> CardMemory:
        return recall(view, presume)

    def blank_notes(self, game: Game) -> Notes:
        assert isinstance(game, Makao)
        return MakaoNotes(game.players, game.house)

    def candidates(self, game: Game, notes: Notes, thorough: bool) -> list[Candidate]:
        assert isinstance(game, Makao)
        assert isinstance(notes, MakaoNotes)
        way_out = None
        if game.hands[game.turn].size > 1 and (thorough or not game.house.last_round):
            way_out = _way_out(game, [MOST_TRIES])
        situation, candidates = Situation(game, notes), []
        for move in game.legal_moves() if way_out is None else [way_out]:
            assert isinstance(move, MakaoMove)
            if _is_sensible(game, move):
                line: list[Move] = [move]
                candidates.append(Candidate(line, situation.features(move), 0))
        return candidates

    def continuations(self, game: Game, notes: Notes, line: list[Move]) -> list[Candidate]:
        assert isinstance(game, Makao)
        assert isinstance(notes, MakaoNotes)
        move = line[0]
        assert isinstance(move, MakaoMove)
        return [Candidate(line, Situation(game, notes).features(move), 0)] if _is_sensible(game, move) else []

    def outcome(self, game: Game, events: list[Event], seat: i64) -> i64:
        """A win is CERTAIN. Playing for places, each place down is worth an equal step less."""
        assert isinstance(game, Makao)
        if game.house.deals:
            score = events[-2] if game.turn == NOBODY else events[-1]
            if not isinstance(score, Score):
                return UNSETTLED
            own: i64 = score.sheet[seat].points
            others: i64 = sum([line.points for line in score.sheet]) - own
            return CERTAIN // 2 + CERTAIN * (others // (game.players - 1) - own) // POINTS_A_WIN
        if not game.has_finished(seat):
            return 0 if game.turn == NOBODY else UNSETTLED
        return CERTAIN * (game.players - 1 - game.finished.index(seat)) // (game.players - 1)

    def chance(self, game: Game, seat: i64, value: i64, settled: bool) -> i64:
        return max(0, min(value, CERTAIN))

    def beginner_move(self, game: Game, dice: Dice) -> Move:
        """Any one card that fits, asking for what it holds most of, and one call in eight forgotten."""
        assert isinstance(game, Makao)
        hand = game.hands[game.turn]
        cards = hand.cards_of(game.playable())
        if not cards:
            return game.legal_moves()[0]
        card = cards[dice.below(len(cards))]
        asked = NO_REQUEST
        most: i64 = -1
        if card.bit & game.house.powers.asks:
            for request in game.house.requests(card):
                held = hand.count_of(cards_asked(request) & ~card.bit)
                if held > most:
                    asked, most = request, held
        return play_move(card, asked, hand.size == 2 and dice.below(8) > 0)
