"""PettingZoo AEC environments. docs/adapters.md gives the layouts of actions and observations."""

from collections.abc import Iterator, Mapping
from operator import index
from random import Random
from typing import Any

from kibic.adapters.episode import Episode
from kibic.adapters.extras import needs_extra
from kibic.adapters.outcome import MAX_MOVES, checked_cut_off, payoffs
from kibic.adapters.plain_episode import PlainEpisode
from kibic.core.game import Game, View
from kibic.core.shuffle import checked_seed
from kibic.games.catalogue import GAMES
from kibic.observations import encoder
from kibic.observations.catalogue import layout_in, version_for, versions_of
from kibic.observations.encoder import action_for, move_for
from kibic.starting import new_game

with needs_extra("pettingzoo"):
    import numpy as np
    from gymnasium import logger, spaces
    from numpy import ndarray
    from numpy.typing import NDArray
    from pettingzoo import AECEnv, register  # type: ignore[import-untyped]

__all__ = ["CardGameEnv", "action_for", "env", "move_for", "observation"]

Observation = dict[str, NDArray[np.int8]]
_INT8 = np.dtype(np.int8)
_VERSIONED = {f"{game}_v{version}": (game, version) for game in GAMES for version in versions_of(game)}


def env(
    game: str,
    players: int = 2,
    rules: Mapping[str, Any] | None = None,
    *,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
) -> "CardGameEnv":
    """Make a PettingZoo AEC environment. Call its `reset` before anything else.

    Args:
        game: A game's name, such as "makao". "makao_v1" also fixes the version of the layouts,
            which is otherwise the lowest that can show the rules.
        players: The number of agents, named "player_0" and so on.
        rules: House rules, as for `kibic.new_game`.
        max_moves: The number of moves after which an episode is truncated.
        render_mode: "ansi" to have `render` return text, or "human" to print it at every step.

    Raises:
        ValueError: An argument is wrong, or the layouts cannot show these rules.
    """
    name, version = _VERSIONED.get(game, (game, None)) if isinstance(game, str) else (game, None)
    return CardGameEnv(name, players, rules, max_moves, render_mode, version)


def observation(view: View, version: int | None = None) -> Observation:
    """Return the `observation` and `action_mask` that an environment shows the seat with this view.

    With `move_for`, it lets a trained agent play as a bot. Without a `version` of the layouts, it takes the
    lowest that can show the view's rules.
    """
    return {name: np.frombuffer(row, _INT8) for name, row in encoder.observation(view, version).items()}


class CardGameEnv(AECEnv):  # type: ignore[misc]
    """The environment that `env` makes.

    It checks its own calls, since each of PettingZoo's wrappers would cost as much as a step.
    """

    def __init__(
        self,
        game: str,
        players: int,
        rules: Mapping[str, Any] | None,
        max_moves: int,
        render_mode: str | None,
        version: int | None = None,
    ) -> None:
        super().__init__()
        sample = new_game(game, players, 0, rules)
        self.version = version_for(sample.name, sample.rules, version)
        self.metadata = {
            "name": f"kibic_{sample.name}_v{self.version}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"there is no render_mode {render_mode!r}: choose from ansi, human")
        self.render_mode = render_mode
        self.max_moves = checked_cut_off(max_moves)
        self.possible_agents = [f"player_{seat}" for seat in range(sample.players)]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self._name, self._rules = sample.name, sample.rules
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = Random()
        self._episode: Episode | PlainEpisode | None = None

        layout = layout_in(self.version, sample.name, sample.players)
        self.observation_parts = dict(layout.parts)
        self.action_names = tuple(layout.action_names)
        self._observation_size, self._action_count = len(layout.lowest), len(layout.action_names)
        lowest, highest = np.array(layout.lowest, _INT8), np.array(layout.highest, _INT8)
        self.action_spaces = {agent: spaces.Discrete(self._action_count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(lowest, highest, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (self._action_count,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as in `kibic.new_game`, and settles the deals of later resets without one."""
        dealt_by = self._seeds.getrandbits(64) if seed is None else checked_seed(seed)
        game = new_game(self._name, len(self._seats), dealt_by, self._rules)
        if seed is not None:
            self._seeds.seed(game.seed)
        moves = self.max_moves
        self._episode = PlainEpisode(game, moves, self.version) if self.version else Episode(game, moves)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {"legal_actions": ()} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.agents[game.turn]
        self.infos[self.agent_selection] = {"legal_actions": self._episode.actions}
        if self.render_mode == "human":
            self.render()

    def step(self, action: Any) -> None:
        episode = self._episode or self._not_reset()
        if not episode.actions:
            self._retire(action)
            return
        try:
            number = index(action)
        except TypeError:
            number = -1
        if not episode.play(number):
            self._forfeit(episode, number, action)
        elif actions := episode.actions:
            self.infos[self.agent_selection] = {"legal_actions": ()}
            self.agent_selection = agent = self.possible_agents[episode.game.turn]
            self.infos[agent] = {"legal_actions": actions}
        else:
            flags = self.terminations if episode.game.is_over else self.truncations
            self._end(flags, payoffs(episode.game.winners, len(self._seats)))
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        episode, seat = self._episode or self._not_reset(), self._seats[agent]
        return {
            "observation": ndarray(self._observation_size, _INT8, episode.observe(seat)),
            "action_mask": ndarray(self._action_count, _INT8, episode.mask(seat)),
        }

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        if self._episode is None:
            self._not_reset()
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def view(self, agent: str) -> View:
        """The agent's view, as a bot gets it."""
        return (self._episode or self._not_reset()).game.view(self._seats[agent])

    @property
    def game(self) -> Game:
        """A copy of the game being played, with all its secrets: for its record, say."""
        return (self._episode or self._not_reset()).game.copy()

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        if self.render_mode is None:
            logger.warn("render() shows nothing without render_mode='ansi' or 'human'")
            return None
        text = (self._episode or self._not_reset()).layout.describe(self.view(self.agent_selection))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _not_reset(self) -> Episode:
        raise RuntimeError("call reset() first")

    def _retire(self, action: Any) -> None:
        if not self.agents:
            raise RuntimeError("the episode is over: call reset()")
        self._was_dead_step(action)

    def _forfeit(self, episode: Episode | PlainEpisode, number: int, action: Any) -> None:
        """As in PettingZoo's own card games, an action outside the mask loses the game."""
        if not 0 <= number < self._action_count:
            raise ValueError(f"an action is a number from 0 to {self._action_count - 1}, not {action!r}")
        agent = self.agent_selection
        logger.warn("%s loses by an action outside the mask; its info names it", agent)
        episode.stop()
        self._end(self.terminations, [-1.0 if other == agent else 0.0 for other in self.agents])
        self.infos[agent]["illegal_action"] = self.action_names[number]

    def _end(self, flags: dict[str, bool], rewards: list[float]) -> None:
        self.infos[self.agent_selection] = {"legal_actions": ()}
        flags.update(dict.fromkeys(self.agents, True))
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._cumulative_rewards = self.rewards.copy()


for _name, (_game, _version) in _VERSIONED.items():
    register("aec", f"kibic/{_game}-v{_version}", env, kwargs={"game": _name})
