"""Holds the hash, the deals and the reshuffles that a record states against its seed."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kibic.core.game import Game
from kibic.core.record import Place
from kibic.core.shuffle import seed_hash
from kibic.locales import N_, Translator
from kibic.records.errors import RecordError
from kibic.records.lines import Line
from kibic.records.record import Record

# From best to worst. "unreached" is a shuffle that the record states and its moves never come to.
Outcome = Literal["follows", "unstated", "unreached", "differs"]
_BY_GRAVITY: tuple[Outcome, ...] = ("follows", "unstated", "unreached", "differs")


class Finding(NamedTuple):
    """About one shuffle: a deal (`reshuffle` 0), or a reshuffle within it."""

    deal: int
    reshuffle: int
    outcome: Outcome
    line: int | None


@dataclass(frozen=True)
class Verdict:
    #: The hash of the record's seed, worked out here.
    seed_hash: str
    #: Whether the record states that hash; None if it states none.
    hash_matches: bool | None
    #: Whether it is the hash that the checker saw at the table; None if they gave none.
    seen_hash_matches: bool | None
    findings: tuple[Finding, ...]
    from_position: bool

    @property
    def confirmed(self) -> bool:
        hashes = {self.hash_matches, self.seen_hash_matches} - {None}
        return hashes == {True} and all(finding.outcome == "follows" for finding in self.findings)

    def in_words(self, t: Translator) -> list[tuple[bool | None, str]]:
        """Sentences, each marked as good, bad or (None) neither."""
        hashed = {
            True: t.gettext("The seed has the hash that the record states."),
            False: t.gettext("The seed does not have the hash that the record states."),
            None: t.gettext("The record states no hash of its seed."),
        }
        said: list[tuple[bool | None, str]] = [(self.hash_matches, hashed[self.hash_matches])]
        if self.seen_hash_matches:
            said.append((True, t.gettext("The seed has the hash that you saw while the match was running.")))
        elif self.seen_hash_matches is not None:
            said.append(
                (
                    False,
                    t.gettext("The seed does not have the hash that you saw while the match was running."),
                )
            )
        if self.from_position:
            said.append((None, t.gettext("The game began from a given position, which no seed dealt.")))
        good = [finding for finding in self.findings if finding.outcome == "follows"]
        if deals := sum(finding.reshuffle == 0 for finding in good):
            said.append(
                (
                    True,
                    t.ngettext("{n} deal follows from the seed.", "{n} deals follow from the seed.", deals),
                )
            )
        if n := len(good) - deals:
            said.append(
                (
                    True,
                    t.ngettext(
                        "{n} reshuffle follows from the seed.", "{n} reshuffles follow from the seed.", n
                    ),
                )
            )
        return said + [
            (False, _fault(t, finding)) for finding in self.findings if finding.outcome != "follows"
        ]


def limits_in_words(t: Translator) -> list[str]:
    """What a confirmed shuffle proves, and what it does not."""
    return [
        t.gettext(
            "If you saw this hash at the start and held the cards that the record shows, every shuffle was "
            "fixed by then, and nobody changed it during play."
        ),
        t.gettext(
            "It does not prove that the seed was chosen at random, or that whoever runs the server did not "
            "look at the cards."
        ),
    ]


def verify(record: Record, seen_hash: str | None = None) -> Verdict:
    """Raises `RecordError` for an illegal move, unless a shuffle that differs explains it."""
    findings: dict[tuple[int, int], Finding] = {}

    def note(place: Place, outcome: Outcome, line: int | None) -> None:
        key = place.deal, (place.number or 0) if place.part == "reshuffle" else 0
        if key not in findings or _BY_GRAVITY.index(outcome) > _BY_GRAVITY.index(findings[key].outcome):
            findings[key] = Finding(*key, outcome, line)

    left = dict(record.dealt)
    try:
        for step in record.steps():
            for place, cards in step.dealt.items():
                stated = left.pop(place, None)
                if stated is None:
                    note(place, "unstated", None)
                else:
                    note(place, "follows" if _agree(place, stated, cards) else "differs", stated.number)
    except RecordError:
        if all(finding.outcome != "differs" for finding in findings.values()):
            raise
    else:
        for place, stated in left.items():
            note(place, "unreached", stated.number)
    true_hash = seed_hash(record.seed)
    matches = None if record.seed_hash is None else record.seed_hash.text == true_hash
    seen = None if seen_hash is None else "".join(seen_hash.lower().split()) == true_hash
    return Verdict(true_hash, matches, seen, tuple(findings.values()), record.start is not None)


def checked_game(record: Record) -> Game:
    """The game at the record's end. It may leave shuffles unstated, but may state none falsely."""
    if record.seed_hash is not None and record.seed_hash.text != seed_hash(record.seed):
        raise RecordError(
            record.seed_hash.number, N_("The seed does not have the hash that the record states.")
        )
    for step in record.steps():
        for place, cards in step.dealt.items():
            stated = record.dealt.get(place)
            if stated is not None and not _agree(place, stated, cards):
                raise RecordError(stated.number, N_("These are not the cards that the seed gives."))
    return step.game


def _agree(place: Place, stated: Line, cards: list[str]) -> bool:
    return (
        sorted(stated.text.split()) == sorted(cards) if place.part == "hand" else stated.text.split() == cards
    )


def _fault(t: Translator, finding: Finding) -> str:
    if finding.reshuffle:
        shuffle = t.gettext("Deal {deal}, reshuffle {number}", deal=finding.deal, number=finding.reshuffle)
    else:
        shuffle = t.gettext("Deal {deal}", deal=finding.deal)
    sentence = {
        "differs": N_("{shuffle}: the cards on line {line} are not those that the seed gives."),
        "unstated": N_("{shuffle}: the record does not state all its cards, so it cannot be checked."),
        "unreached": N_("{shuffle}: stated on line {line}, but the moves never come to it."),
    }[finding.outcome]
    return t.gettext(sentence, shuffle=shuffle, line=finding.line)
