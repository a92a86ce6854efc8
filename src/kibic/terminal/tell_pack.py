"""The Hungarian (Tell) pack in a terminal: how its cards are shown, and how they may be typed."""

import re

from kibic.core.cards import SUITS, find_card
from kibic.core.pack import pack_of
from kibic.locales import Translator
from kibic.locales.cards import rank_name, suit_name
from kibic.terminal.words import bare, languages_typed

PACK = "hungarian"
#: Acorns, bells, hearts and leaves. Unicode has no acorn, so a chestnut stands in.
SIGNS = dict(zip(SUITS, "🌰🔔♥🍃", strict=True))
NUMERALS = {"7": "VII", "8": "VIII", "9": "IX", "T": "X"}
_RANKS = pack_of(PACK, 1).ranks
_ATOM = re.compile(f"[{''.join(SIGNS.values())}]|[^\\s\ufe0e\ufe0f{''.join(SIGNS.values())}-]+")


def rank_face(t: Translator, rank: str) -> str:
    """A rank as the card shows it: VII, or the figure's name."""
    return NUMERALS.get(rank) or rank_name(t, rank, PACK)


def in_notation(t: Translator, line: str) -> str:
    """A typed line with the pack's names and signs put into letters: "zöld alsó piros" is "JS H"."""
    letters = {letter.lower(): letter for letter in SUITS + _RANKS} | {"10": "T"}
    letters |= {bare(shown): letter for letter, shown in (SIGNS | NUMERALS).items()}
    for language in languages_typed(t):
        letters |= {bare(suit_name(language, suit, PACK)): suit for suit in SUITS}
        letters |= {bare(rank_name(language, rank, PACK)): rank for rank in _RANKS}
    atoms = _ATOM.findall(line)
    if len(atoms) < 2:  # A number from the list, or a command.
        return line
    words: list[str] = []
    for atom in atoms:
        letter = letters.get(bare(atom))
        before = words[-1] if words and len(words[-1]) == 1 else ""
        card = letter and before and (find_card(before + letter) or find_card(letter + before))
        if card:
            words[-1] = card.text
        else:
            words.append(letter or atom)
    return " ".join(words)
