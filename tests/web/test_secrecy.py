"""Every byte sent through whole games, against what each receiver may know by the rules.

What they may know is worked out here from the full position, not from the engine's views.
"""

import json
import random
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from support.players import Player, http
from support.random_play import makao_mixture, table_id

import kibic
from kibic.tables.keys import fingerprint

SEED = 0xC0FFEE_5EED_0123456789ABCDEF_FEDCBA9876543210_0F1E2D3C4B5A6978
# Some mixtures hardly end.
LONGEST_GAME = 400
PEOPLE = {0: "North", 1: "East", 2: "South"}


def cards_in(text):
    return set(re.findall(r"(?<![\w-])[A2-9TJQK][CDHS](?![\w-])", text))


def in_sight(position, seat):
    hand = "" if seat is None else position["hands"][seat]
    return cards_in(f"{hand} {position['pile'][:2]} {position.get('melds')}")


def without_meanings(text):
    """A two's meaning names a card that need not be anywhere in sight."""
    return re.sub(r'"stands_for":\[[^]]*]', "", text)


def without_powers(text):
    """The rules may name a card, wherever it lies."""
    return re.sub(r'"powers": ?"[^"]*"', "", text)


def leaks(text, known):
    return cards_in(without_powers(without_meanings(text))) - known


class Receiver:
    def __init__(self, player, seat, socket, game):
        self.player, self.seat, self.socket = player, seat, socket
        self.now = in_sight(game.position(), seat)
        self.ever = set(self.now)
        self.received = []

    def hear_move(self, revision, before, move, after, opened):
        shown = cards_in(f"{move} {opened}")
        self.now = in_sight(before, self.seat) | in_sight(after, self.seat) | shown
        self.ever |= self.now
        first = len(self.socket.frames)
        self.socket.until(lambda table: table["revision"] == revision)
        for frame in self.socket.frames[first:]:
            self.check(frame, self.now)

    def pry(self):
        """All the other ways to make the server talk."""
        player = self.player
        self.check_answer(http.get(player.url, headers=player.headers), self.now)
        self.check_answer(http.get(f"{player.url}?history=true", headers=player.headers), self.ever)
        self.check_answer(player.post("moves", revision=player.look()["revision"], move="add 9 KS"), self.now)
        self.check_answer(player.post("offers", cards=[]), self.now)
        self.check_answer(http.get(f"{player.url}/invite", headers=player.headers), set())
        with player.socket() as second_tab:
            second_tab.next()
            self.check(second_tab.frames[0], self.ever)

    def check_answer(self, answer, known):
        self.check(f"{answer.headers.raw} {answer.text}", known)

    def check(self, text, known):
        assert not leaks(text, known), f"seat {self.seat} was sent {text}"
        self.received.append(text)


def mixtures():
    """Random house rules for three. The everyday run has one match for points, with cards sent backwards."""
    tables = [makao_mixture(seed) for seed in range(60)]
    rules = [rules for _, players, rules in tables if players >= len(PEOPLE)]
    richest = next(own for own in rules if own.get("deals", 0) > 1 and "back" in own["powers"])
    yield "makao", richest
    yield from (pytest.param("makao", own, marks=pytest.mark.wide) for own in rules[:8] if own is not richest)


@pytest.mark.parametrize(
    ("name", "rules"), [("makao", {}), ("fortuna", {"deals": 2}), *mixtures()], ids=table_id
)
def test_nobody_is_sent_a_card_seed_or_token_that_they_may_not_know(server, name, rules):
    table = server.stage(name, 3, seed=SEED, rules=rules, people=PEOPLE)
    players = [Player(server, table.id, token) for token in table.tokens.values()]
    players += [players[0].invite("Onlooker"), Player(server, table.id)]
    game = kibic.new_game(name, players=3, seed=SEED, rules=rules)
    bots, choice = [kibic.bot("steady", seed=1), kibic.bot("random", seed=1)], random.Random(1)
    with ExitStack() as sockets:
        receivers = [
            Receiver(player, seat, sockets.enter_context(player.socket()), game)
            for player, seat in zip(players, [0, 1, 2, None, None], strict=True)
        ]
        while not game.is_over and len(game.moves) < LONGEST_GAME:
            revision = len(game.moves)
            if revision % 20 == 0:
                for receiver in receivers:
                    receiver.pry()
            mover, before = receivers[game.to_move], game.position()
            move = str(choice.choice(bots).choose(game.view(game.to_move)))
            answer = mover.player.post("moves", revision=revision, move=move)
            events = game.play(move)
            # Hands are laid open for scoring, with any cards that this very move sent into them.
            scored = any(event.kind == "score" for event in events)
            drawn = [event.cards for event in events if event.kind == "draw"]
            opened = f"{before['hands']} {drawn}" if scored else ""
            for receiver in receivers:
                receiver.hear_move(revision + 1, before, move, game.position(), opened)
            mover.check_answer(answer, mover.now)

    assert game.is_over or "powers" in rules
    keys = [player.token for player in players[:4]] + [cookie["value"] for cookie in table.cookies.values()]
    seeds = [str(SEED), f"{SEED:x}"]
    for receiver in receivers:
        for text in receiver.received:
            assert not any(key in text or fingerprint(key) in text for key in keys)
            assert '"status":"over"' in text or not any(seed in text for seed in seeds)
        assert json.loads(receiver.socket.frames[-1])["seed"] == (str(SEED) if game.is_over else None)
    assert not any(secret in server.log() for secret in [*keys, *seeds, table.id])
    on_disk = b"".join(file.read_bytes() for file in Path(server.db[10:]).parent.glob("kibic.db*"))
    assert fingerprint(keys[3]).encode() in on_disk
    assert not any(key.encode() in on_disk for key in keys)


def test_the_check_notices_another_seats_hand():
    game = kibic.new_game("makao", players=3, seed=SEED)
    known = in_sight(game.position(), 0)
    assert not leaks(json.dumps(game.view(0).to_dict()), known)
    assert leaks(json.dumps(game.view(1).to_dict()), known)
