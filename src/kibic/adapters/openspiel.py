"""Importing this registers each game with OpenSpiel, as `kibic_<game>`. See docs/adapters.md."""

from collections import Counter
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from kibic.adapters.dealer import Dealer
from kibic.adapters.extras import needs_extra
from kibic.adapters.outcome import MAX_MOVES, checked_cut_off, payoffs
from kibic.bots.sampling import sample_game
from kibic.core.cards import CARDS
from kibic.core.dice import Dice
from kibic.core.game import View
from kibic.core.kind import GameKind
from kibic.core.move import Move
from kibic.core.shuffle import checked_seed
from kibic.games.catalogue import GAMES
from kibic.observations.catalogue import layout_for
from kibic.observations.layout import Layout
from kibic.starting import new_game

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel  # type: ignore[import-not-found]

__all__ = ["CardGame", "CardState"]

_DEALING = "cards are being dealt: apply a chance outcome first"
_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def _game_type(kind: GameKind) -> Any:
    return pyspiel.GameType(
        short_name=f"kibic_{kind.name}",
        long_name=kind.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=kind.max_players,
        min_num_players=kind.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": kind.min_players, "max_moves": MAX_MOVES, **kind.check_rules({})},
    )


class CardGame(pyspiel.Game):  # type: ignore[misc]
    """A game as `pyspiel.load_game` returns it. Its parameters: `players`, `max_moves`, the house rules."""

    kind: GameKind

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        rules = dict(params or {})
        max_moves = checked_cut_off(rules.pop("max_moves", MAX_MOVES))
        game = new_game(self.kind.name, rules.pop("players", self.kind.min_players), 0, rules)
        layout = layout_for(game.name, game.players, game.rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(layout.action_names),
            max_chance_outcomes=len(CARDS),
            num_players=game.players,
            min_utility=-1 / (game.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=max_moves,
        )
        super().__init__(_game_type(self.kind), info, dict(params or {}))
        self._layout = layout
        self._opening = Dealer(game, max_moves)
        self._opening.begin()

    def new_initial_state(self) -> "CardState":
        return CardState(self, deepcopy(self._opening))

    def max_chance_nodes_in_history(self) -> int:
        """No deal or move gives out more cards than there are."""
        return self._opening.game.pack.size * (self._opening.moves_left + 1)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise ValueError(f"the observer takes no parameters, but got {params}")
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not wanted.public_info or wanted.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError(
                "an observer sees the public information with one player's own, and no other mix"
            )
        return _Observer(self._layout, wanted.perfect_recall)


class CardState(pyspiel.State):  # type: ignore[misc]
    """An OpenSpiel state, with `view`, `action_for` and `playout` added for Kibic's bots."""

    def __init__(self, game: CardGame, dealer: Dealer) -> None:
        super().__init__(game)
        self._dealer = dealer

    def current_player(self) -> int:
        if self._dealer.owed:
            return _CHANCE
        return self._dealer.game.turn if self._dealer.moves else _TERMINAL

    def is_terminal(self) -> bool:
        return not self._dealer.owed and not self._dealer.moves

    def returns(self) -> list[float]:
        game = self._dealer.game
        return payoffs([] if self._dealer.owed else game.winners, game.players)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        pool = self._dealer.pool
        return [(card, count / len(pool)) for card, count in sorted(Counter(c.index for c in pool).items())]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._dealer.moves)

    def _apply_action(self, action: int) -> None:
        if self._dealer.owed:
            self._dealer.choose(action)
        else:
            self._dealer.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"deal {CARDS[action]}" if player == _CHANCE else self._dealer.layout.action_names[action]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "CardState":
        """A state that this player cannot tell from this one. Its `history()` starts empty."""
        game = sample_game(self.view(player), int(sampler() * 2**53))
        return CardState(self.get_game(), self._dealer.as_guessed(game, player))

    def view(self, player: int) -> View:
        """The player's view, as a Kibic bot gets it."""
        if self._dealer.owed:
            raise ValueError(_DEALING)
        return self._dealer.game.view(player)

    def action_for(self, move: Move) -> int:
        """The action for one of `view.legal_moves()`."""
        action = self._dealer.layout.action_of(move)
        if action not in self._dealer.moves:
            raise ValueError(f"no single action makes '{move}' now")
        return action

    def playout(self, seed: int) -> list[float]:
        """The returns of one uniformly random game from here, played inside the engine. The state stays."""
        if self.is_chance_node():
            raise ValueError(_DEALING)
        game = self._dealer.game.bare_copy()
        # The stand-in order of the stock and of later shuffles would be the same in every play-out.
        game.seed = checked_seed(seed)
        Dice(game.seed + 1).shuffle(game.stock)
        game.playout(seed, self._dealer.moves_left)
        return payoffs(game.winners, game.players)

    def __str__(self) -> str:
        dealer = self._dealer
        if dealer.owed:
            return f"dealt so far: {dealer.chosen}, {dealer.owed} to go"
        position = dealer.game.position()
        position["stock"] = " ".join(sorted(position["stock"].split()))  # Chance has not ordered it.
        return "\n".join(f"{name}: {value}" for name, value in position.items())


class _Observer:
    """What OpenSpiel's `observation.py` asks of a Python observer. Only the string has perfect recall."""

    def __init__(self, layout: Layout, perfect_recall: bool) -> None:
        self.layout = layout
        self.perfect_recall = perfect_recall
        flat = np.zeros(len(layout.lowest), np.float32)
        self.tensor = None if perfect_recall else flat
        self.dict = {} if perfect_recall else {name: flat[part] for name, part in layout.parts.items()}

    def set_from(self, state: CardState, player: int) -> None:
        if self.tensor is not None:
            dealing = state.is_chance_node()
            self.tensor[:] = 0 if dealing else np.frombuffer(self.layout.encode(state.view(player)), np.int8)

    def string_from(self, state: CardState, player: int) -> str:
        dealer = state._dealer
        now = (
            "cards are being dealt"
            if dealer.owed
            else self.layout.describe(dealer.game.bare_copy().view(player))
        )
        return dealer.history_text(player) + now if self.perfect_recall else now


for _kind in GAMES.values():
    # OpenSpiel wants a class for each game.
    pyspiel.register_game(_game_type(_kind), type(f"{_kind.name.title()}Game", (CardGame,), {"kind": _kind}))
