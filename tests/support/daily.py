"""Deals of the day with known cards, and people who play them."""

from contextlib import closing
from datetime import UTC

import kibic
from kibic.storage.daily import deals
from kibic.storage.database import Database
from kibic.tables.daily.deal import LEVEL, SEAT, Deal, bot_seed
from kibic.web.daily.days import day_at, end_of
from support.players import Player, http, origin_of


def played_by(level, deal, seed=1):
    """The moves of a game with a bot of this level in the player's seat."""
    game, own, other = deal.start(), kibic.bot(level, seed), kibic.bot(LEVEL, bot_seed(deal.seed))
    while not game.is_over:
        game.play((own if game.to_move == SEAT else other).choose(game.view(game.to_move)))
    return [move.text for move in game.moves]


def plant(server, game="makao", seed=1, zone=UTC):
    """Give today a deal, with the expert's game in the master's place so that no worker starts."""
    deal, today = Deal(game, seed), day_at(server.now(), zone)

    def store(connection):
        deals.store_next(connection, deal)
        deals.use_next(connection, today.isoformat(), game, end_of(today, zone))
        deals.store_master(connection, today.isoformat(), game, played_by("expert", deal))

    with closing(Database(server.db)) as database:
        database.run(store, write=True)
    return deal


class Visitor:
    """A browser with a cookie of its own."""

    def __init__(self, server):
        self.server = server
        me = http.get(f"{server.url}/api/me")
        self.id = me.json()["id"]
        self.headers = {"Cookie": me.headers["set-cookie"].partition(";")[0], "Origin": origin_of(server)}

    def get(self, path, **query):
        return http.get(self.server.url + path, params=query, headers=self.headers)

    def post(self, path, **body):
        return http.post(self.server.url + path, json=body, headers=self.headers)

    def daily(self, game="makao", **query):
        return self.get(f"/api/daily/{game}", **query).raise_for_status().json()

    def sit(self, game="makao", **wishes):
        admission = self.post(f"/api/daily/{game}", **wishes).raise_for_status().json()
        return Player(self.server, admission["id"], admission["token"])

    def give_up(self, game="makao", **wishes):
        return self.sit(game, **wishes).do("give-up")["match"]


def finish(player, level="expert"):
    """Play the table's game to its end as a bot of this level would, and return the last table."""
    bot = kibic.bot(level, 1)
    with player.socket("?history=true") as socket:
        while not (table := socket.until(lambda table: table["legal_moves"] or table["is_over"]))["is_over"]:
            move = bot.choose(kibic.view_from_dict(table["view"], table["history"]))
            socket.send(revision=table["revision"], move=move.text)
    return table
