"""The positions that are hardest to fit on a screen, for the layout tests and scripts/screenshots."""

from support.stacking import stacked

SCREENS = {
    "phone": (360, 740),
    "sideways": (740, 360),
    # What is left of an older phone's screen while the browser's bars show.
    "small-phone": (375, 553),
    "small-sideways": (667, 331),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
}


def _groups(ranks, suits):
    return [f"group {' '.join(rank + suit for suit in suits)}" for rank in ranks]


# Thirty melds use 90 of the 104 cards.
THIRTY_MELDS = [
    [*_groups("A345", "CDH"), "run 5S 6S 7S", "run JS QS KS"],
    [*_groups("6789", "CDH"), "run 8S 9S TS", "run AS 3S 4S"],
    [*_groups("TJQK", "CDH"), "run 5S 2H 7S", "run QS KS AS"],
    [*_groups("A3456", "CDH"), "run 8S 2C TS"],
    [*_groups("789TJ", "CDH"), "group KC KD 2S"],
]
SOME_MELDS = [
    ["run 5H 6H 7H", "group KS KH 2D"],
    ["group 9C 9D 9S", "run TS JS QS KS"],
    ["run AD 3D 4D"],
    ["run 7C 2S 9C", "group AH AS AC"],
]
LONG_RUN = "run AH 3H 4H 5H 6H 2C 8H 9H TH JH QH KH AH"

LAYOUTS = {
    "makao-2": stacked("makao", ["7H 9S QH KD AC", 5], "7D", buried=6),
    "makao-6": stacked("makao", ["7H 9S QH KD AC 4C JS", 4, 1, 6, 9, 3], "QS", buried=14, skips=[3]),
    "makao-20": stacked(
        "makao", ["7H 9S QH KD AC", 4, 1, 6, 12, 0, 3, 5, 4, 1, 6, 2, 4, 5, 3, 4, 5, 2, 4, 5], "AS",
        buried=8, skips=[3, 10], suit="H",
    ),
    "makao-penalty": stacked("makao", ["2H 3S 7D JC KH 5C", 3, 4, 2], "2S 2D 2C 3C", buried=9, penalty=9),
    "makao-suit": stacked("makao", ["4H 8H QD AS TC", 3, 5, 2], "AC", buried=9, suit="H"),
    "makao-last-round": stacked("makao", ["2H 8H QD 3C", 0, 5, 1], "5H", buried=20),
    "fortuna-4": stacked(
        "fortuna", ["8H 3C 4C 5C QD QS JD 2H", 4, 8, 5], "6D", buried=11, has_drawn=True,
        melds=SOME_MELDS, totals=[215, 340, 95, -20], deal=3,
    ),
    "fortuna-thirty-melds": stacked(
        "fortuna", [3, 2, 1, 2, 2], "QH", has_drawn=True, melds=THIRTY_MELDS, totals=[415, 340, 495, -20, 88],
    ),
    "fortuna-long-run": stacked(
        "fortuna", ["6S 6D 9C JD", 3], "6C", buried=5, melds=[[LONG_RUN], [LONG_RUN.replace("H", "S")]],
    ),
    "fortuna-hand-of-30": stacked(
        "fortuna", [30, 4, 8, 5], "", has_drawn=True, melds=SOME_MELDS, totals=[215, 340, 95, -20], deal=3,
    ),
    "fortuna-hand-of-60": stacked("fortuna", [60, 4], "", has_drawn=True, melds=SOME_MELDS[:2]),
    "fortuna-opening": stacked("fortuna", [11, 11, 11, 11], "6D", melds=[[], SOME_MELDS[1][:1], [], []]),
    "fortuna-score": stacked(
        "fortuna", ["8D", "QS 4H 2C", 6, 2], "6D", buried=11, has_drawn=True,
        melds=SOME_MELDS, totals=[215, 340, 95, -20], deal=3,
    ),
}  # fmt: skip
