"""Importing this registers each game with OpenSpiel, as `kibic_<game>` and `kibic_<game>_<preset>`.

See docs/adapters.md.
"""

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
from kibic.core.options import EMPTY, Rules
from kibic.core.shuffle import checked_seed
from kibic.games.catalogue import GAMES
from kibic.observations.catalogue import AnyLayout, layout_in, version_for
from kibic.starting import new_game

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel  # type: ignore[import-not-found]

__all__ = ["CardGame", "CardState"]

_DEALING = "cards are being dealt: apply a chance outcome first"
_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def _as_parameters(rules: Rules) -> dict[str, Any]:
    """OpenSpiel writes a game as `name(a=1,b=2)`, so a text can neither hold a comma nor be empty."""
    return {
        name: value.replace(",", ";") or EMPTY if isinstance(value, str) else value
        for name, value in rules.items()
    }


def _as_rules(kind: GameKind, parameters: Rules) -> dict[str, Any]:
    return {
        name: kind.option(name).parse(value.replace(";", ",")) if isinstance(value, str) else value
        for name, value in parameters.items()
    }


def _game_type(name: str, kind: GameKind, rules: Rules) -> Any:
    return pyspiel.GameType(
        short_name=name,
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
        parameter_specification={
            "players": kind.min_players,
            "max_moves": MAX_MOVES,
            "min_version": 0,
            **_as_parameters(kind.every_rule(rules)),
        },
    )


class CardGame(pyspiel.Game):  # type: ignore[misc]
    """A game as `pyspiel.load_game` returns it.

    Its parameters are `players`, `max_moves`, `min_version` (of the layouts) and the house rules.
    """

    kind: GameKind
    game_type: Any

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        defaults = self.game_type.parameter_specification
        given = defaults | _as_parameters(params or {})
        rules = dict(given)
        max_moves = checked_cut_off(rules.pop("max_moves"))
        players, min_version = rules.pop("players"), rules.pop("min_version")
        game = new_game(self.kind.name, players, 0, _as_rules(self.kind, rules))
        version = version_for(game.name, game.rules, max(min_version, version_for(game.name, game.rules)))
        layout = layout_in(version, game.name, game.players)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(layout.action_names),
            max_chance_outcomes=len(CARDS),
            num_players=game.players,
            min_utility=-1 / (game.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=max_moves,
        )
        # Later parameters are left out at their default, so that the string of a game stays as it was.
        always = ["players", "max_moves", *self.kind.check_rules({})]
        shown = {name: value for name, value in given.items() if name in always or value != defaults[name]}
        super().__init__(self.game_type, info, shown)
        self._layout = layout
        self._opening = Dealer(game, max_moves, version)
        self._opening.begin()

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (str(self),)

    def new_initial_state(self) -> "CardState":
        return CardState(self, deepcopy(self._opening))

    def max_chance_nodes_in_history(self) -> int:
        """Neither a deal nor the draws of a move give out more cards than there are."""
        return self._opening.game.pack.size * (2 * self._opening.moves_left + 1)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise ValueError(f"the observer takes no parameters, but got {params}")
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not wanted.public_info or wanted.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError(
                "an observer sees the public information with one player's own, and no other mix"
            )
        return _Observer(self._layout, wanted.perfect_recall)


def _load_game(name: str) -> Any:
    """Unpickling imports this module for it, which registers the games."""
    return pyspiel.load_game(name)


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

    def __init__(self, layout: AnyLayout, perfect_recall: bool) -> None:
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


def _register(name: str, kind: GameKind, rules: Rules) -> None:
    game_type = _game_type(name, kind, rules)
    # OpenSpiel wants a class for each game.
    game_class = type(f"{kind.name.title()}Game", (CardGame,), {"kind": kind, "game_type": game_type})
    pyspiel.register_game(game_type, game_class)


for _kind in GAMES.values():
    _register(f"kibic_{_kind.name}", _kind, {})
    # OpenSpiel fills in every default, so a preset given as a parameter could not be overridden with one.
    for _name, _preset in _kind.presets.items():
        _register(f"kibic_{_kind.name}_{_name}", _kind, _preset.rules)
