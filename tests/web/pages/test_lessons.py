from itertools import product

import pytest

import kibic
from kibic.web.errors import HttpRefusal
from kibic.web.pages.lesson import LEARNER, Attempt
from kibic.web.pages.presentation import presentation_of


def script(game):
    return [step.moves[0] for step in presentation_of(game).lesson.steps]


@pytest.mark.parametrize(
    ("game", "preset"),
    [(game, preset) for game, kind in kibic.GAMES.items() for preset in kind.presets or [""]],
)
def test_every_way_through_a_lesson_ends_in_a_win(game, preset):
    lesson = presentation_of(game).lesson_for(preset)
    assert kibic.GAMES[game].preset_of(lesson.deal().rules) == (preset or None)
    wins = 0
    for way in product(*(step.moves for step in lesson.steps)):
        attempt = Attempt(lesson)
        try:
            for move in way:
                attempt.play(move)
        except HttpRefusal as refusal:
            code = refusal.code
            # The card went in an earlier step; the other choice of this step must then be open.
            assert code == "not_in_hand"
            assert attempt.suggestion() in set(attempt.step.moves) - {move}
        else:
            assert (attempt.game.winners, attempt.step) == ([LEARNER], None)
            wins += 1
    assert wins


@pytest.mark.parametrize("preset", kibic.GAMES["makao"].presets)
def test_a_presets_lesson_shows_each_of_its_powers(preset):
    attempt = Attempt(presentation_of("makao").lesson_for(preset))
    while attempt.step:
        attempt.play(attempt.suggestion())
    game = attempt.game
    assert {game.house.powers.of(card) for card in game.pile} == set(
        map(game.house.powers.of, game.pack.cards)
    )


def test_the_fortuna_lesson_scores_as_it_says():
    attempt = Attempt(presentation_of("fortuna").lesson)
    for move in script("fortuna"):
        attempt.play(move)
    # 4-5-6, three kings, 8-2-10-J and three queens with the queen of spades.
    assert attempt.game.position()["totals"][LEARNER] == 15 + 30 + 40 + 70


def test_the_bots_cards_stay_hidden(client):
    frames = client.post("/api/lessons/makao", json={"moves": script("makao")[:5]}).json()["frames"]
    (draw,) = frames[-1]["events"]
    assert (draw["seat"], draw["count"], draw["cards"]) == (1, 5, None)


def test_a_group_may_come_in_any_order(client):
    moves = [*script("fortuna")[:2], "meld group KD KS KH"]
    assert client.post("/api/lessons/fortuna", json={"moves": moves}).json()["title"] == "Twos are wild"


@pytest.mark.parametrize(
    ("game", "moves", "code", "words"),
    [
        ("makao", ["play 9S"], "no_match", "A lap színének"),
        ("makao", ["dance"], "unknown_move", "nincs ilyen lépés"),
        ("makao", [*script("makao")[:5], "play 8D"], "not_this_step", "Elmaradt a bemondás"),
        ("makao", [*script("makao"), "draw"], "game_over", "vége"),
        ("fortuna", ["draw", "discard KS"], "not_this_step", "kövesd a megjelölt lapokat"),
        ("fortuna", ["draw"] * 21, "bad_request", "moves"),
    ],
)
def test_a_wrong_move_is_explained_in_the_learners_language(client, game, moves, code, words):
    answer = client.post(f"/api/lessons/{game}", json={"moves": moves}, headers={"Accept-Language": "hu"})
    assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert words in answer.json()["message"]


def test_offers_come_from_the_engine(client):
    answer = client.post("/api/lessons/fortuna/offers", json={"moves": ["draw"], "cards": ["TC", "2D", "8C"]})
    assert [(offer["moves"], offer["points"]) for offer in answer.json()["offers"]] == [
        (["meld run 8C 2D TC"], 30)
    ]
