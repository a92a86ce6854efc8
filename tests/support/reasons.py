"""Every reason that the coach would give, over many positions, for tests of their truth."""

import inspect
import random
import re
from collections import Counter
from dataclasses import dataclass
from itertools import permutations

import kibic
from kibic.bots.search import think
from kibic.coach.reasons import contrast_of, reasons_for
from kibic.core.cards import CARDS
from kibic.locales import translator
from kibic.locales.cards import card_name

ENGLISH = translator("en")
CARD_NAMES = {card_name(ENGLISH, card.text): card.text for card in CARDS}


@dataclass
class Case:
    game: kibic.Game
    line: list
    rival: list
    kind: str
    sentence: str

    @property
    def numbers(self):
        return [int(digits) for digits in re.findall(r"\d+", self.sentence)]

    @property
    def cards(self):
        return [CARD_NAMES[name] for name in re.findall("|".join(CARD_NAMES), self.sentence)]

    def after(self, line):
        game = self.game.copy()
        for move in line:
            game.play(move)
        return game

    def kept(self, line):
        """The mover's cards that a line does not play."""
        played = [
            card for move in line for card in (getattr(move, "meld", None) and move.meld.cards) or [move.card]
        ]
        return list(
            (Counter(map(str, self.game.hands[self.game.to_move])) - Counter(map(str, played))).elements()
        )


def all_said(view, line, rival):
    yield from reasons_for(view, line, rival, ENGLISH)
    if rival:
        yield from contrast_of(view, line, rival, ENGLISH)


def cases(name, games, moves):
    """The bot's lines against one another both ways round, since a hint or a review may prefer any."""
    kind = kibic.GAMES[name]
    for seed in range(games):
        dice = random.Random(seed)
        rules = {
            option.name: dice.random() < 0.3
            for option in kind.options
            if isinstance(option.default, bool) and option.always_reported
        }
        game = kibic.new_game(name, dice.choice([2, 2, 3, 4, min(kind.max_players, 12)]), seed, rules)
        bots = [kibic.bot(dice.choice(["beginner", "steady"]), seed) for _ in range(game.players)]
        while not game.is_over and len(game.moves) < moves:
            view = game.view(game.to_move)
            lines = list(think(view, seed, 0).lines.values())[:6]
            other = dice.choice(
                [*lines[1:], [dice.choice(view.legal_moves())]] if dice.random() < 0.2 else lines[1:] or [[]]
            )
            for line, rival in [(lines[0], other), *([(other, lines[0])] if other in lines else [])]:
                if line != rival:
                    for reason in all_said(view, line, rival):
                        yield Case(game, line, rival, *reason)
            game.play(bots[game.to_move].choose(view))


def staged_cases(position, *moves):
    """Every move against every other, in a position that play seldom comes to."""
    game = kibic.from_position(position, seed=1)
    for move in moves:
        game.play(move)
    view = game.view(game.to_move)
    for move, rival in permutations(view.legal_moves(), 2):
        for reason in all_said(view, [move], [rival]):
            yield Case(game, [move], [rival], *reason)


def check_all(found, truth, module):
    """Every kind of reason in the module must come up, and be true each time."""
    seen = Counter()
    for case in found:
        assert truth[case.kind](case), (case.sentence, case.line, case.rival, case.game.position())
        seen[case.kind] += 1
    assert set(seen) == set(re.findall(r'Reason\(\s*"(\w+)"', inspect.getsource(module)))
