"""The bots and the coach go by the pack and the powers that the rules choose."""

from collections import Counter

import pytest

import kibic
from kibic.bots.catalogue import recall
from kibic.bots.search import think
from kibic.coach.reasons import reasons_for
from kibic.core.cards import cards_from_text
from kibic.core.dice import Dice
from kibic.core.hand import hand_of
from kibic.locales import translator

RULES = [
    {"pack": "hungarian", "packs": 1, "powers": "7:draw2,8:skip,J:wild,Q:reverse", "last_round": False},
    {"packs": 1, "powers": "4:stop,5:draw5,9:again,J:rank,KS:back3,K:suit", "several": True},
]


def dealt(rules, players, seed):
    return kibic.new_game("makao", players, seed, rules)


def all_cards(game):
    return Counter(card for cards in (*game.hands, game.stock, game.pile) for card in cards)


@pytest.mark.parametrize("rules", RULES, ids=["hungarian", "french"])
def test_bots_finish_games_and_remember_only_what_is_true(rules):
    for seed in range(12):
        game = dealt(rules, 2 + seed % 3, seed)
        for ply in range(2000):
            if game.is_over:
                break
            view = game.view(game.to_move)
            if ply < 80:
                memory = recall(view, presume=False)
                assert all_cards(memory.guess(Dice(ply))) == Counter(game.pack.cards)
                assert not any(memory.lacks(seat) & hand.once for seat, hand in enumerate(game.hands))
            level = ("random", "beginner", "steady")[ply % 3] if ply < 60 else "steady"
            game.play(think(view, seed, 0.001).move if ply == 5 else kibic.bot(level, seed).choose(view))
        assert game.is_over


def test_the_coach_names_the_penalty_of_these_rules_and_the_player_whom_it_reaches():
    game = dealt({"powers": "7:draw4"}, 3, 1)
    game.hands = [hand_of(cards_from_text(hand)) for hand in ("7S 2S KD", "4H 5H 6H 8H", "QC")]
    game.pile, game.events, game.direction = cards_from_text("9S"), [], -1
    seven, two = ([game.read_move(f"play {card}")] for card in ("7S", "2S"))
    said = dict(reasons_for(game.view(0), seven, two, translator("en")))
    assert said["attack"] == "Give a penalty now: the next player has only 1 card left."
    assert said["penalise"] == "The next player must answer this or draw 4 cards."
