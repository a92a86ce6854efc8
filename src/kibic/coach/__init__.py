"""Hints during a game and a review after it, from the expert's search. See docs/coach.md."""

from kibic.coach.hints import Hint, hint

__all__ = ["Hint", "hint"]
