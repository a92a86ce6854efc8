from pathlib import Path

import pytest
from support.finished import blundered_game, keep, play_to_the_end
from support.stacking import stacked

import kibic
from kibic import records

GOLDEN = Path(__file__).parents[2] / "records" / "v1"
READINGS = ["", "/frames", "/record", "/shuffle", "/reviews/0"]


def assert_closed(client, match):
    for path in READINGS:
        assert client.get(f"/api/matches/{match}{path}").json()["code"] == "no_match"
    assert client.post(f"/api/matches/{match}/reviews/0").status_code == 404
    assert client.post(f"/api/matches/{match}/retry", json={"ply": 0, "seat": 1}).status_code == 404
    assert client.get(f"/replay/{match}").status_code == 404


def test_a_match_opens_when_it_is_over_and_not_before(node, visit):
    table = node.stage("makao", 2, seed=3**150, people={0: "Guest"})
    player, stranger = visit(node, table.cookies[0]["value"]), visit(node)
    running = player.get(f"/api/tables/{table.id}").json()
    assert_closed(player, running["match"])
    assert_closed(player, table.id)

    match = play_to_the_end(node, table)
    assert match == running["match"]
    about = player.get(f"/api/matches/{match}").json()
    assert (about["seat"], stranger.get(f"/api/matches/{match}").json()["seat"]) == (0, None)
    assert [set(seat) for seat in about["seats"]] == [{"kind", "name", "level", "chair"}] * 2

    download = stranger.get(f"/api/matches/{match}/record")
    assert download.headers["content-disposition"] == f'attachment; filename="makao-{match}.kibic"'
    record = records.read_record(download.content)
    assert record.names == {0: "Guest", 1: "Strudel (Steady)"}
    assert records.verify(record, running["seed_hash"]).confirmed
    assert record.first_game().view(0).to_dict() == running["view"]
    assert kibic.from_record(download.content).winners == about["winners"] != []
    assert player.get(f"/api/matches/{match}/shuffle", params={"hash": running["seed_hash"]}).json()[
        "confirmed"
    ]
    assert not player.get(f"/api/matches/{match}/shuffle", params={"hash": "0" * 64}).json()["confirmed"]

    rematch = player.post(f"/api/tables/{table.id}/rematch", json={}).json()
    assert rematch["seed_hash"] != running["seed_hash"]
    assert_closed(player, rematch["match"])


def test_frames_show_every_position_from_a_seat(server, visit):
    final = kibic.from_record((GOLDEN / "fortuna-reshuffle.kibic").read_bytes())
    client, match = visit(server), keep(server, final, ["steady"] * 5)
    frames = [
        frame
        for start in (0, 100, 200)
        for frame in client.get(f"/api/matches/{match}/frames?seat=3&start={start}").json()["frames"]
    ]
    assert len(frames) == len(final.moves) + 1 > 100
    game = kibic.new_game("fortuna", 5, final.seed, final.rules)
    for frame in frames[1:]:
        assert frame["events"] == [event.seen_by(3).to_dict() for event in game.play(frame["move"])]
        assert frame["view"] == game.view(3).to_dict()
        assert frame["hands"] == [hand.split() for hand in game.position()["hands"]]
    assert client.get(f"/api/matches/{match}/frames?seat=5").status_code == 422


def test_trying_again_opens_that_position_against_bots_with_a_new_seed(server, visit):
    game = blundered_game()
    client, match = visit(server), keep(server, game, ["steady", "steady"])
    wish = {"ply": 1, "seat": 0, "level": "expert"}
    table = client.get(
        f"/api/tables/{client.post(f'/api/matches/{match}/retry', json=wish).json()['id']}"
    ).json()
    assert table["view"] == records.read_record(game.record()).game_after(1).view(0).to_dict()
    assert (table["seat"], table["seats"][1]["level"]) == (0, "expert")
    assert table["seed_hash"] != kibic.seed_hash(game.seed)
    for bad in ({"ply": 2}, {"ply": 10**30}, {"seat": 2}, {"seat": -1}):
        assert client.post(f"/api/matches/{match}/retry", json=wish | bad).status_code == 422


def test_an_upload_is_replayed_and_comes_back_as_it_came(node, visit):
    client = visit(node)
    file = (GOLDEN / "typed.kibic").read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16")
    upload = client.post("/api/records", content=file).json()["id"]
    about = client.get(f"/api/matches/{upload}").json()
    assert ([seat["name"] for seat in about["seats"]], about["moves"]) == (["Nagyi", "Унук"], 5)
    assert client.get(f"/api/matches/{upload}/record").content == file
    assert not client.get(f"/api/matches/{upload}/shuffle").json()["confirmed"]
    assert [one["id"] for one in client.get("/api/me/games").json()["uploads"]] == [upload]
    assert visit(node).delete(f"/api/me/games/{upload}").status_code == 404
    assert client.delete(f"/api/me/games/{upload}").status_code == 200
    assert_closed(client, upload)


@pytest.mark.parametrize(
    ("change", "status", "told"),
    [
        (lambda text: text.replace("play 2C", "play {x}2D"), 422, "14. sor: Ez itt nem léphető"),
        (lambda text: text.replace('Upcard "7C"', 'Upcard "8C"'), 422, "11. sor: A titkos számból"),
        (lambda text: text + "draw\n" * 100_000, 422, "100014. sor: Egy feltöltött"),
        (lambda text: text + "x\r" * 900_000, 422, "Egy feltöltött"),
        (lambda text: text + "#" * 2_000_000, 413, "A fájl túl nagy"),
    ],
)
def test_a_bad_upload_is_refused_in_the_readers_language(server, visit, change, status, told):
    client = visit(server)
    text = change((GOLDEN / "makao.kibic").read_text())
    answer = client.post("/api/records", content=text, headers={"Accept-Language": "hu"})
    assert answer.status_code == status
    assert answer.json()["message"].startswith(told)
    assert client.get("/api/me/games").json()["uploads"] == []


def test_a_position_past_the_engines_limits_cannot_be_tried_again(server, visit):
    game = kibic.from_position(stacked("makao", ["2H 5C 6C", 5], "2C", penalty=10_000))
    game.play("play 2H")
    client = visit(server)
    upload = client.post("/api/records", content=game.record()).json()["id"]
    assert (
        client.post(f"/api/matches/{upload}/retry", json={"ply": 1, "seat": 0}).json()["code"]
        == "bad_position"
    )
