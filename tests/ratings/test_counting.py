"""Which matches count, and for whom."""

import pytest
from support.players import eventually, staged
from support.rated import Person, RatedTable, stake
from support.stacking import stacked

from kibic.ratings.model import Rating
from kibic.storage.ratings.recording import MOST_OPEN
from kibic.storage.ratings.rows import OWED_FOR_A_HINT


def people(server, count=2):
    return [Person(server, f"Person {number}") for number in range(count)]


def means(*persons):
    return [(person.rating() or {}).get("rating") for person in persons]


def record_of(person):
    rivals = person.get("/me/progress")["rivals"]
    return {one["name"]: (one["ahead"], one["behind"], one["level"]) for one in rivals}


def test_a_match_counts_once_for_each_player(server):
    winner, *losers = everyone = people(server, 3)
    table = RatedTable(everyone)
    assert table.stakes() == [("rated", None)] * 3
    assert winner.get("/me")["ratings"] == {}
    table.play()
    won, lost, lost_too = means(*everyone)
    assert won > 1500 > lost == lost_too
    told = table.seats[0].look("/rating")
    assert (told["status"], told["before"], told["after"], told["provisional"]) == (
        "counted",
        1500,
        won,
        True,
    )
    table.seats[1].do("leave")
    assert [person.rating()["games"] for person in everyone] == [1, 1, 1]
    progress = losers[0].get("/me/progress")
    assert [(step["before"], step["after"]) for step in progress["history"]["makao"]] == [(1500, lost)]
    assert record_of(losers[0]) == {winner.name: (0, 1, 0), losers[1].name: (0, 0, 1)}
    assert winner.key not in str(progress)
    table.seats[0].do("rematch")
    assert stake(table.seats[0]) == ("rated", None)


@pytest.mark.parametrize("way", ["leave", "give-up"])
@pytest.mark.parametrize("game", ["makao", "fortuna"])
def test_quitting_against_bots_is_a_loss_at_once(server, game, way):
    person = Person(server)
    person.host(game, start=True).do(way)
    assert person.rating(game)["rating"] < 1500
    assert list(person.get("/me")["ratings"]) == [game]
    person.call("DELETE", "/me/games").raise_for_status()
    assert person.rating(game)["games"] == 1


def test_leavers_are_placed_in_order_and_the_last_one_has_won(server):
    everyone = people(server, 3)
    table = RatedTable(everyone)
    table.seats[2].do("leave")
    assert means(*everyone)[:2] == [None, None]
    table.seats[1].do("leave")
    stayed, second, first = means(*everyone)
    assert stayed > second > first
    assert stake(table.seats[0]) == ("counted", "others_left")
    record = {"Person 0": (0, 1, 0), "Person 2": (1, 0, 0)}
    assert record_of(everyone[1]) == record
    assert record_of(everyone[0]) == {"Person 1": (1, 0, 0), "Person 2": (1, 0, 0)}
    table.seats[0].do("give-up")
    assert means(*everyone) == [stayed, second, first]
    assert record_of(everyone[1]) == record


def test_other_tables_say_why_they_do_not_count(server):
    person = Person(server)
    house = person.host(rules={"wild_aces": True})
    assert stake(house) == ("unrated", "house_rules")
    house.do("settings", rules={"preset": "hungarian"})
    assert stake(house) == ("rated", None)
    house.do("settings", rules={"hand_size": 4})
    house.do("start")
    house.do("give-up")
    person.host("fortuna", rules={"deals": 1}, start=True).do("give-up")
    person.host(program=True, start=True).do("give-up")
    assert person.get("/me")["ratings"] == {}
    assert stake(staged(server, "makao")[0]) == ("unrated", "chosen_deal")
    assert stake(staged(server, position=stacked("makao", ["5H", "KH"], "7H"))[0]) == ("unrated", "practice")


def test_a_seat_taken_over_does_not_count(server):
    host, late = people(server)
    table = host.host(start=True)
    guest = late.at(table.table)
    guest.do("join", name="Late")
    table.do("give-seat", seat=1, member=guest.look()["member"])
    assert [stake(table), stake(guest)] == [("rated", None), ("unrated", "not_dealt_in")]
    guest.do("leave")
    assert means(host, late) == [None, None]
    assert stake(table) == ("rated", None)


@pytest.mark.parametrize(
    ("turn", "winner", "others_stake", "owed"),
    [
        (0, 0, ("unrated", "others_had_hints"), 0),
        (2, 1, ("counted", None), OWED_FOR_A_HINT),
    ],
)
def test_a_match_with_a_hint_does_not_count_and_spoils_no_win(server, turn, winner, others_stake, owed):
    asker, _ = both = people(server)
    asker.has_earned(Rating(1600, 50), 30)
    table = RatedTable(both, winner, hints=True).play_until_turn(0, turn)
    table.seats[0].do("hint")
    table.seats[0].do("hint")
    assert table.stakes() == [("unrated", "hint"), ("rated", None)]
    assert table.play().stakes() == [("unrated", "hint"), others_stake]
    assert [asker.rating()[field] for field in ("rating", "games", "owed")] == [1600, 30, owed]


def test_dropping_a_match_by_a_hint_keeps_a_player_off_the_leaderboard_for_a_while(server):
    asker, _ = both = people(server)
    asker.has_earned(Rating(2500, 50)).call("PUT", "/me/leaderboard", on_leaderboard=True)
    RatedTable(both, 1, hints=True).play_until_turn(0, 2).seats[0].do("hint")
    for _ in range(OWED_FOR_A_HINT):
        assert not any(one["is_you"] for one in asker.get("/leaderboard/makao")["leaders"])
        asker.host(start=True).do("give-up")
    assert any(one["is_you"] for one in asker.get("/leaderboard/makao")["leaders"])


def test_removing_a_player_costs_them_nothing_and_wins_the_host_nothing(server):
    both = people(server)
    table = RatedTable(both)
    table.seats[0].do("remove", seat=1)
    assert stake(table.seats[0]) == ("loss_only", "removed_another")
    table.seats[0].do("give-up")
    host, removed = means(*both)
    assert host < 1500
    assert removed is None


def test_a_seat_moved_to_another_browser_still_counts_for_who_was_dealt_it(server):
    person, spare = people(server)
    table = person.host(start=True)
    secret = table.do("seat-link")["url"].partition("#seat=")[2]
    spare.at(table.table).do("claim", secret=secret)
    spare.at(table.table).do("give-up")
    assert person.rating()["rating"] < 1500


def test_what_a_bot_wins_for_an_absent_player_does_not_count(server):
    both = people(server)
    table = RatedTable(both)
    table.seats[0].do("cover", seat=1)
    while not (
        now := eventually(lambda: (t := table.seats[0].look()) and (t["legal_moves"] or t["is_over"]) and t)
    )["is_over"]:
        table.seats[0].do("moves", revision=now["revision"], move=now["legal_moves"][0])
    absent = means(*both)[1]
    assert absent < 1500 if now["view"]["winners"] == [0] else absent is None
    assert stake(table.seats[1])[1] == "away"


def test_bad_games_cannot_be_put_aside_without_end(server):
    person = Person(server)
    tables = [person.host(start=True) for _ in range(MOST_OPEN + 1)]
    assert [stake(table) for table in tables] == [("rated", None)] * MOST_OPEN + [
        ("unrated", "too_many_open")
    ]
    tables[0].do("give-up")
    assert stake(person.host(start=True)) == ("rated", None)


def test_quick_play_is_rated(server):
    person = Person(server)
    found = person.call("POST", "/quick-play", game="makao", preset="mau_mau", unstarted=True)
    table = person.at(found.raise_for_status().json()["id"])
    table.do("start")
    assert stake(table) == ("rated", None)
    table.do("leave")
    assert person.rating()["games"] == 1
