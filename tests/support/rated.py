"""Players with cookies, and short rated matches of Makaó whose winner is known beforehand."""

from contextlib import closing
from dataclasses import replace
from functools import cache

import kibic
from kibic.live.store import first_write
from kibic.storage.database import Database
from kibic.storage.players.profiles import ensure_player
from kibic.storage.ratings.rows import lock_ratings, store_rating
from kibic.storage.writes import store_writes
from kibic.tables import setup
from kibic.tables.keys import fingerprint, new_secret
from kibic.tables.room import Options, Seat, new_member
from kibic.web.callers import COOKIE
from support.players import Player, http, origin_of


class Person:
    def __init__(self, server, name="Someone"):
        self.server, self.name, self.secret = server, name, new_secret()
        self.key = fingerprint(self.secret)
        self.headers = {"Cookie": f"{COOKIE}={self.secret}", "Origin": origin_of(server)}

    def call(self, method, path, **body):
        url = f"{self.server.url}/api{path}"
        return http.request(method, url, json=body if method != "GET" else None, headers=self.headers)

    def get(self, path):
        return self.call("GET", path).raise_for_status().json()

    def at(self, table):
        return Player(self.server, table, headers=self.headers)

    def host(self, game="makao", players=2, **options):
        answer = self.call("POST", "/tables", game=game, players=players, name=self.name, **options)
        return self.at(answer.raise_for_status().json()["id"])

    def rating(self, game="makao"):
        return self.get("/me")["ratings"].get(game)

    def has_earned(self, rating, matches=30, game="makao"):
        def store(connection):
            ensure_player(connection, self.key, self.name)
            lock_ratings(connection, [(self.key, game)])
            store_rating(connection, self.key, game, rating, matches)

        write(self.server, store)
        return self


def write(server, work):
    with closing(Database(server.db)) as database:
        return database.run(work, write=True)


@cache
def short_match(players, winner):
    """A seed, and the few moves with their seats by which `winner` wins."""
    games = {seed: kibic.new_game("makao", players=players, seed=seed) for seed in range(500)}
    for seed, game in games.items():
        game.playout(seed)
    won = [seed for seed, game in games.items() if list(game.winners) == [winner]]
    seed = min(won, key=lambda seed: len(games[seed].moves))
    game, moves = kibic.new_game("makao", players=players, seed=seed), []
    for move in games[seed].moves:
        moves.append((game.to_move, str(move)))
        game.play(move)
    return seed, moves


class RatedTable:
    """A dealt match among these people, which the server takes for one with a random seed."""

    def __init__(self, people, winner=0, **options):
        server = people[0].server
        seed, self.moves = short_match(len(people), winner)
        members = [new_member(person.name, person.key)[0] for person in people]
        room = setup.open_room("makao", len(people), {}, Options(**options), members[0])
        seats = tuple(Seat(number, member.id) for number, member in enumerate(members))
        room = setup.deal(replace(room, seats=seats, members=tuple(members)), server.now(), seed)
        first = first_write(replace(room, match=replace(room.match, chosen_seed=False)), server.now())

        def store(connection):
            for person in people:
                ensure_player(connection, person.key, person.name)
            store_writes(connection, [first])

        write(server, store)
        self.id, self.made = first.table, 0
        self.seats = [person.at(self.id) for person in people]

    def play(self, until=None):
        """Make the moves before the one with this index, or all."""
        for seat, move in self.moves[self.made : until]:
            self.seats[seat].do("moves", revision=self.made, move=move)
            self.made += 1
        return self

    def play_until_turn(self, seat, number):
        return self.play([n for n, (mover, _) in enumerate(self.moves) if mover == seat][number])

    def stakes(self):
        return [stake(seat) for seat in self.seats]


def stake(player):
    found = player.look("/rating")
    return found["status"], found["reason"]
