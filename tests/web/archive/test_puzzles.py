"""The puzzles' routes, and practising a review's mistakes."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support.finished import blundered_game, keep
from support.players import http
from support.practice import GOING_OUT, fortuna_mistakes, makao_mistake
from support.server import Server

from kibic.puzzles.puzzle import all_puzzles

PUZZLES = list(all_puzzles().values())


def first(kind, starts=""):
    return next(one for one in PUZZLES if one.kind == kind and one.answer[0].startswith(starts))


def play(client, puzzle, moves=(), **more):
    answer = client.post(f"/api/puzzles/{puzzle.id}", json={"moves": list(moves), **more})
    return answer.raise_for_status().json()


def only_discard(puzzle):
    return [*(["draw"] if puzzle.draw else []), f"discard {puzzle.hand[:2]}"]


@pytest.mark.parametrize(
    "puzzle",
    [first("points"), first("out"), first("pile", "take"), first("pile", "draw")],
    ids=lambda one: one.id,
)
def test_the_answer_is_told_only_after_a_wrong_turn(server, visit, puzzle):
    client = visit(server)
    start = play(client, puzzle)
    assert start["verdict"] is None
    assert start["pile"] == (puzzle.pile.split() if puzzle.kind == "pile" else [])
    assert play(client, puzzle, puzzle.answer[:-1])["verdict"] is None
    right = play(client, puzzle, puzzle.answer)
    assert (right["verdict"]["solved"], right["verdict"]["answer"], right["legal_moves_data"]) == (
        True,
        [],
        [],
    )
    wrong = play(client, puzzle, only_discard(puzzle))["verdict"]
    assert not wrong["solved"]
    assert wrong["answer"][0] == start["step"]
    assert [step["move"]["text"] for step in wrong["answer"][1:]] == puzzle.answer
    assert wrong["answer"][-1] == right["step"]
    assert play(client, puzzle, give_up=True)["verdict"]["answer"] == wrong["answer"]


def test_going_out_leaves_the_cards_on_the_table(server, visit):
    puzzle = first("out")
    step = play(visit(server), puzzle, puzzle.answer)["step"]
    assert (step["view"]["hand"], step["view"]["deal"], step["view"]["is_over"]) == ([], 1, False)
    assert len(step["events"]) == 1


def test_another_line_to_the_best_result_is_accepted(server, visit):
    puzzle = next(one for one in PUZZLES if one.kind == "points" and one.answer[-1].startswith("discard"))
    client = visit(server)
    discards = [move["text"] for move in play(client, puzzle, puzzle.answer[:-1])["legal_moves_data"]]
    other = next(move for move in discards if move != puzzle.answer[-1])
    assert play(client, puzzle, [*puzzle.answer[:-1], other])["verdict"]["solved"]


def test_only_the_first_try_counts_and_leads_to_the_next(node, visit):
    client, given = visit(node), []
    for _ in range(3):
        given.append(all_puzzles()[client.get("/api/puzzles").json()["next"]])
        play(client, given[-1], given[-1].answer)
        play(client, given[-1], give_up=True)
    now = client.get("/api/puzzles").json()
    assert (now["solved"], now["tried"], now["grade"], len({one.id for one in given})) == (3, 3, 2, 3)
    assert client.post(f"/api/puzzles/{now['next']}/skip").status_code == 204
    later = client.get("/api/puzzles").json()
    assert later["next"] != now["next"]
    assert later | {"next": ""} == now | {"next": ""}
    missed = all_puzzles()[later["next"]]
    play(client, missed, give_up=True)
    play(client, missed, missed.answer)
    now = client.get("/api/puzzles").json()
    assert (now["solved"], now["tried"], now["grade"]) == (3, 4, 1)
    assert visit(node).get("/api/puzzles").json()["tried"] == 0


def test_results_follow_the_player_to_another_device(server, visit):
    phone, laptop = visit(server), visit(server)
    play(phone, PUZZLES[0], PUZZLES[0].answer)
    play(laptop, PUZZLES[1], PUZZLES[1].answer)
    secret = phone.post("/api/me/link", json={}).json()["secret"]
    laptop.post("/api/me/claim", json={"secret": secret}).raise_for_status()
    assert phone.get("/api/puzzles").json() == laptop.get("/api/puzzles").json()
    assert laptop.get("/api/puzzles").json()["solved"] == 2


@pytest.mark.wide
def test_two_nodes_count_one_puzzle_once(postgres, tmp_path):
    database, puzzle = postgres.new_database(), first("out")
    with Server(tmp_path, db=database) as one, Server(tmp_path, db=database) as other:
        skipped = http.post(f"{one.url}/api/puzzles/{first('points').id}/skip").raise_for_status()
        cookie = {"Cookie": skipped.headers["set-cookie"].partition(";")[0]}

        def solve(node):
            path = f"{node.url}/api/puzzles/{puzzle.id}"
            return http.post(path, json={"moves": puzzle.answer}, headers=cookie).json()["verdict"]["solved"]

        with ThreadPoolExecutor(4) as pool:
            assert all(pool.map(solve, [one, other] * 2))
        seen = [http.get(f"{node.url}/api/puzzles", headers=cookie).json() for node in (one, other)]
    assert seen[0] == seen[1]
    assert (seen[0]["solved"], seen[0]["tried"]) == (1, 1)
    assert "Traceback" not in one.log() + other.log()


def test_bad_input_is_refused_and_counts_for_nothing(server, visit):
    client, puzzle = visit(server), first("points")
    for moves, code in [
        (["draw"], "already_drawn"),
        (["fly away"], "unknown_move"),
        ([*puzzle.answer, "draw"], "turn_over"),
        (["draw"] * 105, "bad_request"),
    ]:
        refusal = client.post(f"/api/puzzles/{puzzle.id}", json={"moves": moves})
        assert (refusal.status_code, refusal.json()["code"]) == (422, code)
    assert client.post("/api/puzzles/nothing", json={}).json()["code"] == "no_puzzle"
    assert client.get("/puzzles/nothing").status_code == 404
    assert client.get("/api/puzzles").json()["tried"] == 0


def verdict(client, match, number, moves):
    answer = client.post(f"/api/matches/{match}/reviews/0/mistakes/{number}", json={"moves": moves})
    return answer.raise_for_status().json()["verdict"]


def test_a_makao_mistake_is_tried_again(server, visit):
    client, match = visit(server), makao_mistake(server)
    assert verdict(client, match, 1, []) is None
    assert verdict(client, match, 1, ["play 2H"])["solved"]
    again = verdict(client, match, 1, ["play 5H"])
    assert (again["solved"], again["title"]) == (False, "That was played in the game")
    assert [step["move"] and step["move"]["text"] for step in again["answer"]] == [None, "play 2H"]


def test_a_fortuna_mistake_is_put_right_in_any_order(server, visit):
    client, match = visit(server), fortuna_mistakes(server)
    assert verdict(client, match, 1, GOING_OUT[:2]) is None
    reordered = ["meld group KS KD KC", GOING_OUT[0], "discard 9C"]
    assert verdict(client, match, 1, reordered)["title"] == "That is the better move!"
    assert not verdict(client, match, 1, ["discard KC"])["solved"]
    other = verdict(client, match, 1, ["discard KD"])
    assert other["title"] == ("That is just as good!" if other["solved"] else "There is a better way")
    assert verdict(client, match, 2, ["take group KC KD KH"])["solved"]
    path = f"/api/matches/{match}/reviews/0/mistakes/1/offers"
    assert client.post(path, json={"cards": ["4H", "5H", "6H"]}).json()["offers"][0]["points"] == 15


def test_only_the_mistakes_of_a_review_that_can_be_seen_are_practised(server, visit):
    client, match = visit(server), makao_mistake(server)
    unreviewed = keep(server, blundered_game(), ["steady", "steady"])
    for id, seat, number, code in [
        ("unknown", 0, 1, "no_match"),
        (unreviewed, 0, 1, "no_mistake"),
        (match, 1, 1, "no_mistake"),
        (match, 0, 0, "no_mistake"),
        (match, 0, 2, "no_mistake"),
        (match, 2, 1, "no_seat"),
    ]:
        assert (
            client.post(f"/api/matches/{id}/reviews/{seat}/mistakes/{number}", json={}).json()["code"] == code
        )
    assert client.get(f"/replay/{match}/practice/0").status_code == 200
    assert client.get(f"/replay/{unreviewed}/practice/0").status_code == 404
