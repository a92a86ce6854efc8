import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from support.random_play import makao_mixture

import kibic
import kibic.adapters.openspiel
from kibic.adapters.pettingzoo import observation

GAMES = [
    "kibic_makao(max_moves=150)",
    "kibic_makao(players=20,play_on=True,free_draw=True,max_moves=120)",
    "kibic_makao_hungarian(players=5,deals=2,max_moves=120)",
    "kibic_makao_mau_mau(players=3,packs=1,max_moves=120)",
    "kibic_fortuna(deals=2,max_moves=300)",
    "kibic_fortuna(players=5,deals=1,take_to_add=True,repeat_suits=True,max_moves=150)",
]


def states(name, seed=1):
    """One state object, at each decision of a random game and at its end."""
    state, luck = pyspiel.load_game(name).new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(luck.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            yield state
            state.apply_action(luck.choice(state.legal_actions()))
    yield state


def hidden(state):
    return state._dealer.game.position()


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", kibic.GAMES)
def test_declaration(name):
    game = pyspiel.load_game(f"kibic_{name}", {"players": 3})
    kind = game.get_type()
    assert kind.chance_mode == pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC
    assert kind.information == pyspiel.GameType.Information.IMPERFECT_INFORMATION
    assert (game.num_players(), game.min_utility(), game.max_utility()) == (3, -0.5, 1)
    assert game.new_initial_state().chance_outcomes() == [(card, 2 / 104) for card in range(52)]
    assert game.max_chance_nodes_in_history() > game.max_game_length()


@pytest.mark.parametrize("name", GAMES)
def test_all_chance_is_in_the_history(name):
    *_, last = states(name)
    again = pyspiel.load_game(name).new_initial_state()
    for action in last.history():
        again.apply_action(action)
    assert (str(again), again.information_state_string(1)) == (str(last), last.information_state_string(1))


@pytest.mark.parametrize("name", GAMES)
def test_chance_deals_from_the_stock_and_the_reshuffled_pile_at_their_true_odds(name):
    """Each move is made again in a plain game, from the position before it, and must agree."""
    reshuffles = 0
    for state in states(name):
        kibic.from_position(before := hidden(state))  # The cards are all there.
        if state.is_terminal():
            break
        action = state.legal_actions()[0]
        plain, child = kibic.from_position(before, seed=1), state.child(action)
        events = plain.play(state._dealer.moves[action])
        drawn = sum(event.count for event in events if event.kind == "draw")
        if any(event.ends_deal for event in events):
            continue
        stock, chosen = Counter(before["stock"].split()), []
        for _ in range(drawn):
            if not stock:
                reshuffles += 1
                stock = Counter([*before["pile"].split(), *(str(e.card) for e in events if e.kind == "play")])
                stock -= Counter(plain.position()["pile"].split())
            odds = {child.action_to_string(card)[-2:]: chance for card, chance in child.chance_outcomes()}
            assert odds == {card: count / stock.total() for card, count in stock.items()}
            chosen.append(child.action_to_string(child.legal_actions()[-1])[-2:])
            stock -= Counter(chosen[-1:])
            child.apply_action(child.legal_actions()[-1])
        assert not child.is_chance_node()
        assert child.view(0).hand_sizes == plain.view(0).hand_sizes
        told = [event for event in child._dealer.game.history[-len(events) :] if event.kind == "draw"]
        assert [str(card) for event in told for card in event.cards] == chosen
    assert reshuffles or "players=20" not in name


@pytest.mark.parametrize("name", GAMES)
def test_resampling_keeps_what_the_player_knows_and_nothing_else(name):
    luck, differing, tried = random.Random(1), 0, 0
    for number, state in enumerate(states(name)):
        if number % 7 and not state.is_terminal():
            continue
        player = luck.randrange(state.num_players())
        guess = state.resample_from_infostate(player, luck.random)
        assert guess.information_state_string(player) == state.information_state_string(player)
        assert guess.observation_tensor(player) == state.observation_tensor(player)
        assert guess.legal_actions(player) == state.legal_actions(player)
        assert (guess.current_player(), guess.returns()) == (state.current_player(), state.returns())
        # Were anything hidden carried over, a guess of the guess would differ from a guess of the truth.
        direct, indirect = (s.resample_from_infostate(player, lambda: 0.25) for s in (state, guess))
        for seat in range(state.num_players()):
            assert direct.information_state_string(seat) == indirect.information_state_string(seat)
        assert str(direct) == str(indirect)
        tried += 1
        differing += hidden(guess)["hands"] != hidden(state)["hands"]
    assert differing > tried / 2


def test_the_information_state_recalls_earlier_deals():
    earlier = ""
    for state in states("kibic_fortuna(deals=2)"):
        story = state.information_state_string(0).split("fortuna, as seat")[0]
        assert story.startswith(earlier)
        earlier = story
    assert earlier.count("<deal ") == 2


def test_the_tensor_is_pettingzoos_observation():
    for state in states("kibic_fortuna(max_moves=30)"):
        assert state.observation_tensor(1) == list(observation(state.view(1))["observation"])


@pytest.mark.parametrize("name", ["kibic_makao(max_moves=24)", "kibic_fortuna(max_moves=16)"])
def test_ismcts_plays_against_a_kibic_bot(name):
    game, luck = pyspiel.load_game(name), np.random.RandomState(1)
    search = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 2.0, 25, random_state=luck)
    state, moves = next(states(name)), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(luck.choice(state.legal_actions()))
            continue
        steady = state.current_player() and state.action_for(kibic.bot("steady", 1).choose(state.view(1)))
        state.apply_action(steady if state.current_player() else search.step(state))
        moves += 1
    assert moves == game.max_game_length() or any(state.returns())


def test_playouts_vary_and_leave_the_state_alone():
    state = next(states("kibic_makao"))
    before = hidden(state)
    assert {tuple(state.playout(seed)) for seed in range(12)} == {(1, -1), (-1, 1)}
    assert hidden(state) == before


def test_an_illegal_action_changes_nothing():
    state = next(states("kibic_makao"))
    before = str(state), state.history()
    with pytest.raises(ValueError, match="not legal now"):
        state.apply_action(1)
    assert (str(state), state.history()) == before


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.wide) for seed in range(1, 12))])
def test_openspiels_own_test_on_a_mixture(seed):
    _, players, rules = makao_mixture(seed)
    game = pyspiel.load_game("kibic_makao", rules | {"players": players, "max_moves": 80})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_cards_sent_backwards_by_a_deals_last_card_are_scored_as_chance_chose_them():
    name = "kibic_makao_hungarian(players=4,deals=3,powers=7:back{0};8:back{0};9:back1,max_moves=200)"
    seen = Counter()
    for seed in range(8):
        *_, last = states(name.format(1 + seed), seed)
        hands, move = [], set()
        for event in last._dealer.past:
            move = {"play"} if event.kind == "play" else move | {event.kind}
            if event.kind == "deal":
                hands = [Counter(event.cards[at : at + 5]) for at in range(0, 20, 5)]
            elif event.kind == "draw":
                hands[event.seat].update(event.cards)
            elif event.kind == "play":
                hands[event.seat].subtract([event.card])
            elif event.kind == "score":
                assert [Counter(line.hand) for line in event.sheet] == hands
                assert max(sum(hands, Counter()).values()) == 1
                seen.update(move)
        kibic.from_position(hidden(last))
    assert seen["draw"] > seen["reshuffle"] > 0


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("kibic_makao_hungarian(packs=2)", {"preset": "hungarian", "packs": 2}),
        ("kibic_makao(powers=none)", {"powers": ""}),
        ("kibic_makao(powers=7:draw2;J:wild)", {"powers": "7:draw2,J:wild"}),
    ],
)
def test_a_game_and_its_state_keep_their_rules_through_pickling(name, rules):
    game = pickle.loads(pickle.dumps(pyspiel.load_game(name)))
    assert game.new_initial_state().is_chance_node()
    state = pickle.loads(pickle.dumps(next(states(str(game)))))
    assert state.view(0).rules == kibic.new_game("makao", rules=rules).rules


def test_a_pickled_game_opens_in_a_process_that_has_not_imported_the_adapter():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).new_initial_state().num_players())"
    pickled = pickle.dumps(pyspiel.load_game("kibic_fortuna(players=3)"))
    assert subprocess.check_output([sys.executable, "-c", code], input=pickled).strip() == b"3"


def test_bad_parameters_are_named():
    with pytest.raises(ValueError, match="players must be a whole number from 2 to 5"):
        pyspiel.load_game("kibic_fortuna(players=6)")
