"""Every shipped puzzle, checked by a second solver that knows only the public engine."""

from collections import Counter

import pytest

import kibic
from kibic.puzzles.puzzle import FILE, GRADES, all_puzzles, file_text

PUZZLES = list(all_puzzles().values())
PACK = Counter({rank + suit: 2 for rank in "A23456789TJQK" for suit in "CDHS"})
SAMPLE_EVERY = 12


def table(puzzle, drawn=None):
    """The puzzle as a match of one deal. `drawn` is put on the stock, from wherever it is hidden."""
    position = puzzle.game().position() | {"rules": {"deals": 1}}
    if drawn:
        hidden = " ".join([position["stock"], *position["hands"][1:]]).split()
        hidden.remove(drawn)
        hands = [" ".join(hidden.pop() for _ in range(size)) for size in puzzle.others]
        position |= {"hands": [puzzle.hand, *hands], "stock": " ".join([drawn, *hidden])}
    return kibic.from_position(position, seed=1)


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def melded(game):
    return sum(meld["points"] for meld in game.laid(0))


class Simple:
    """Plays every legal move of the turn."""

    def __init__(self, puzzle):
        start = table(puzzle)
        self.kind, self.before, self.cost = puzzle.kind, melded(start), start.view(0).card_points
        self.known = {}

    def measure(self, points, hand):
        if self.kind == "points":
            return points - self.before
        return -len(hand) if self.kind == "out" else points - sum(map(self.cost, hand))

    def best(self, game):
        hand, melds = list(game.view(0).hand), game.laid(0)
        key = tuple(hand), *sorted(tuple(meld["cards"]) for meld in melds)
        if key not in self.known:
            points = sum(meld["points"] for meld in melds)
            results = [self.measure(points, hand[:at] + hand[at + 1 :]) for at in range(len(hand) or 1)]
            results += [self.best(after(game, move)) for move in game.legal_moves() if move.kind != "discard"]
            self.known[key] = max(results)
        return self.known[key]

    def obvious(self, game, liking):
        """Takes the pile if it can, and lays what it likes best until nothing is left."""
        while laying := [move for move in game.legal_moves() if move.kind in ("take", "meld", "add")]:
            game = max(((after(game, move), move) for move in laying), key=lambda way: liking(*way))[0]
        return self.best(game)


def most_points(game, move):
    return melded(game)


def natural_melds(game, move):
    twos = sum(word[0] == "2" and len(word) == 2 for word in str(move).split())
    return -twos, move.kind != "add", melded(game)


def check(puzzle):
    simple, start = Simple(puzzle), table(puzzle)
    if puzzle.kind == "pile":
        laid = [card for seat in range(start.players) for meld in start.laid(seat) for card in meld["cards"]]
        unseen = PACK - Counter([*puzzle.hand.split(), *puzzle.pile.split(), *laid])
        by_draw = {card: simple.best(after(table(puzzle, card), "draw")) for card in unseen}
        by_take = max(simple.best(after(start, move)) for move in start.legal_moves() if move.kind == "take")
        assert len(puzzle.pile.split()) == puzzle.pile_size
        if puzzle.answer[0] == "draw":
            assert by_take < min(by_draw.values())
            assert puzzle.best == by_draw[puzzle.draw]
        else:
            assert puzzle.best == by_take > max(by_draw.values())
    else:
        assert puzzle.best == simple.best(start)
    assert puzzle.kind != "out" or puzzle.best == 0
    for liking in (most_points, natural_melds):
        assert simple.obvious(start, liking) < puzzle.best
    for move in puzzle.answer:
        start.play(move)
    assert start.to_move != 0
    assert simple.measure(melded(start), list(start.view(0).hand)) == puzzle.best
    assert puzzle.result_of(puzzle.answer) == puzzle.best


@pytest.mark.parametrize(
    "offset", [0, *(pytest.param(offset, marks=pytest.mark.wide) for offset in range(1, SAMPLE_EVERY))]
)
def test_the_answer_is_the_best_and_the_obvious_play_misses_it(offset):
    for puzzle in PUZZLES[offset::SAMPLE_EVERY]:
        try:
            check(puzzle)
        except AssertionError as error:
            error.add_note(f"In puzzle {puzzle.id}: {puzzle}")
            raise


@pytest.mark.parametrize("kind", ["points", "out", "pile"])
def test_the_check_finds_a_wrong_answer(kind):
    puzzle = next(one for one in PUZZLES if one.kind == kind)
    with pytest.raises(AssertionError):
        check(puzzle._replace(best=puzzle.best - 1))


def test_every_grade_has_every_kind_and_both_answers():
    assert len(PUZZLES) >= 500
    sorts = Counter((one.grade, one.kind, one.answer[0] == "draw") for one in PUZZLES)
    for grade in range(1, GRADES + 1):
        assert min(sorts[grade, kind, False] for kind in ("points", "out", "pile")) >= 15
        assert sorts[grade, "pile", True] == sorts[grade, "pile", False]


def test_no_two_share_an_id():
    assert file_text(PUZZLES) == FILE.read_text(encoding="ascii")
