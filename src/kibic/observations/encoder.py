"""A view as numbers, and an action as a move, with no framework and no NumPy.

Each function takes the `version` of the layouts. Without it, that is the lowest that can show the view's
rules. A version that cannot show them raises ValueError.
"""

from array import array
from typing import Any

from kibic.core.game import View
from kibic.core.move import Move
from kibic.observations.catalogue import AnyLayout, layout_in, version_for

__all__ = ["action_for", "layout_of", "move_for", "observation"]


def layout_of(view: View, version: int | None = None) -> AnyLayout:
    """Return the layout for a view, with its `action_names`, and the `parts` of an observation."""
    return layout_in(version_for(view.game, view.rules, version), view.game, view.players)


def observation(view: View, version: int | None = None) -> "dict[str, array[int]]":
    """Return the `observation` and the `action_mask` of a view, as arrays of signed bytes.

    >>> import kibic
    >>> view = kibic.new_game("makao", seed=1).view(0)
    >>> sum(observation(view)["observation"][layout_of(view).parts["hand"]])
    5
    """
    layout = layout_of(view, version)
    return {
        "observation": array("b", layout.encode(view)),
        "action_mask": array("b", layout.mask_of(layout.actions_of(view.legal_moves()))),
    }


def move_for(view: View, action: Any, version: int | None = None) -> Move:
    """Return the move that an action number stands for. Raises ValueError unless it is legal in `view`."""
    moves = view.legal_moves()
    actions = layout_of(view, version).actions_of(moves)
    if action not in actions:
        raise ValueError(f"action {action!r} is not legal now: choose from {sorted(actions)}")
    return moves[actions.index(action)]


def action_for(view: View, move: Move, version: int | None = None) -> int:
    """Return the action number of a move in `view`, so that a bot can play in an environment.

    Raises ValueError for a move that takes several actions, such as a meld of four cards.
    """
    action = layout_of(view, version).action_of(move)
    if action < 0:
        raise ValueError(f"'{move}' takes several actions: lay three of its cards, then add the others")
    return action
