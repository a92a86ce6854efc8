"""Moves and positions, reduced to what tests compare."""

from collections import Counter


def shape(move):
    """Leaves out what a listing is free to choose: which two is laid, and a group's order."""
    kind, *words = str(move).split()
    if kind in ("meld", "take", "add"):
        words = ["2" if word[0] == "2" and word[-1] in "CDHS" else word for word in words]
    return (kind, *(sorted(words) if "group" in words else words))


def all_cards(position):
    laid = [meld.partition(" ")[2] for melds in position.get("melds", []) for meld in melds]
    return Counter(" ".join([*position["hands"], position["stock"], position["pile"], *laid]).split())
