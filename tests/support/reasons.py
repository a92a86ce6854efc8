"""Every reason that the coach would give, over many positions, for tests of their truth."""

import inspect
import random
import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, permutations

import kibic
from kibic.bots.search import think
from kibic.coach.reasons import choice_between, coach_for
from kibic.core.cards import CARDS
from kibic.locales import translator
from kibic.locales.cards import card_name

ENGLISH = translator("en")
CARD_NAMES = {
    pack: {card_name(ENGLISH, card.text, pack): card.text for card in CARDS}
    for pack in ("french", "hungarian")
}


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
    def pack(self):
        return self.game.rules.get("pack", "french")

    @property
    def cards(self):
        """Only names that the table's own pack gives are found."""
        names = CARD_NAMES[self.pack]
        return [names[name] for name in re.findall("|".join(names), self.sentence)]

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


def all_said(view, pairs):
    """Each (line, rival) with every reason for it. What the mover knows is worked out once."""
    coach, known = coach_for(view.game), choice_between(view, (), ())
    for line, rival in pairs:
        choice = known._replace(line=line, rival=rival)
        for reason in chain(coach.reasons(choice, ENGLISH), coach.contrast(choice, ENGLISH) if rival else ()):
            yield line, rival, *reason


def usual_tables(name, count):
    """Tables of several sizes, with the switches of the traditional game thrown at random."""
    kind = kibic.GAMES[name]
    for seed in range(count):
        dice = random.Random(seed)
        rules = {
            option.name: dice.random() < 0.3
            for option in kind.options
            if isinstance(option.default, bool) and option.always_reported
        }
        yield name, dice.choice([2, 2, 3, 4, min(kind.max_players, 12)]), rules


def cases(tables, moves):
    """The bot's lines against one another both ways round, since a hint or a review may prefer any."""
    for seed, (name, players, rules) in enumerate(tables):
        dice, game = random.Random(seed), kibic.new_game(name, players, seed, rules)
        beginner = kibic.bot("beginner", seed)
        while not game.is_over and len(game.moves) < moves:
            view = game.view(game.to_move)
            best, *lines = list(think(view, seed, 0).lines.values())[:6]
            any_move = [dice.choice(view.legal_moves())]
            other = any_move if dice.random() < 0.2 else dice.choice(lines or [[]])
            turned = other in lines or (other and name == "makao")
            pairs = [(best, other), *([(other, best)] if turned else [])]
            for said in all_said(view, pairs if best != other else []):
                yield Case(game, *said)
            game.play(best[0] if dice.random() < 0.5 else beginner.choose(view))


def staged_cases(position, *moves):
    """Every move against every other, in a position that play seldom comes to."""
    game = kibic.from_position(position, seed=1)
    for move in moves:
        game.play(move)
    view = game.view(game.to_move)
    for said in all_said(view, permutations([[move] for move in view.legal_moves()], 2)):
        yield Case(game, *said)


def check_all(found, truth, *modules):
    """Every kind of reason in the modules must come up, and be true each time."""
    seen = Counter()
    for case in found:
        assert truth[case.kind](case), (case.sentence, case.line, case.rival, case.game.position())
        seen[case.kind] += 1
    source = "".join(map(inspect.getsource, modules))
    assert set(seen) == set(re.findall(r'Reason\(\s*"(\w+)"', source))
