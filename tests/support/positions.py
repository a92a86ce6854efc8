"""Positions that many of the server's tests start from."""

from support.stacking import stacked

# Seat 0 plays 7H, seat 1 plays 9H, and seat 0 has won.
ALMOST_OVER = stacked("makao", ["7H", "9H 4C 5C"], "7S")
# Seat 0 has drawn, and can lay a run and add to it.
CAN_MELD = stacked("fortuna", ["5H 6H 7H 8H KC QD", "9S 9C 4D"], "3S", has_drawn=True)
