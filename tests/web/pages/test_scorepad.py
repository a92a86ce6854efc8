import pytest

import kibic


def score(client, *deals, players=2, **rules):
    deals = [[{"points": entry} if isinstance(entry, int) else entry for entry in deal] for deal in deals]
    return client.post("/api/scorepad", json={"players": players, "rules": rules, "deals": deals})


def test_f11_melds_minus_hand(client):
    cards = {"melds": ["run AH 3H 4H", "group QS QH 2D"], "hand": ["AS", "7C", "2S"]}
    pad = score(client, [cards, {"hand": ["QS"]}], [-6, 20]).json()
    assert [[row["points"] for row in deal] for deal in pad["deals"]] == [[11 + 70 - 25, -50], [-6, 20]]
    assert pad["totals"] == [50, -30]


@pytest.mark.parametrize("seed", range(3))
def test_the_pad_scores_a_played_deal_as_the_game_did(client, seed):
    game, bot = kibic.new_game("fortuna", 4, seed=seed, rules={"deals": 1}), kibic.bot("steady", seed=seed)
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    end = game.position()
    deal = [
        {"melds": melds, "hand": hand.split()} for melds, hand in zip(end["melds"], end["hands"], strict=True)
    ]
    assert score(client, deal, players=4).json()["totals"] == end["totals"]


@pytest.mark.parametrize(
    ("deals", "rules", "winners"),
    [
        ([], {}, []),
        ([[500, 0]], {}, []),
        ([[500, 0], [1, 0]], {}, [0]),
        ([[510, 520]], {}, [1]),
        ([[510, 510]], {}, []),
        ([[600, None]], {}, []),
        ([[501, 0], [0, 900]], {}, [0]),
        ([[501, 0], [None, 900]], {}, [0]),
        ([[0, None], [501, 0]], {}, []),
        ([[510, 510], [0, 5], [90, 0]], {}, [1]),
        ([[0, 301]], {"target": 301}, [1]),
    ],
)
def test_f12_the_end_of_the_match(client, deals, rules, winners):
    assert score(client, *deals, **rules).json()["winners"] == winners


@pytest.mark.parametrize(
    ("deal", "rules", "words"),
    [
        ([{"melds": ["run KD AD 3D"]}, None], {}, "never round the corner"),
        ([{"melds": ["group 7S 7H 7H"]}, None], {}, "same suit twice"),
        ([{"melds": ["group QS QH QD"], "hand": ["QS"]}, {"hand": ["QS"]}], {}, "queen of spades"),
        ([{"hand": ["ZZ"]}, None], {}, "hand"),
        ([10_000, 0], {}, "points"),
        ([1], {}, "one place for each player"),
        ([1, 2], {"target": 0}, "not house rules"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(client, deal, rules, words):
    answer = score(client, deal, **rules)
    assert answer.status_code == 422
    assert words in answer.json()["message"]


def test_a_house_rule_lets_a_group_repeat_suits(client):
    assert score(client, [{"melds": ["group 7S 7H 7H"]}, 0], repeat_suits=True).json()["totals"] == [15, 0]


def test_a_pad_has_a_last_deal(client):
    assert score(client, *[[1, 1]] * 100).status_code == 200
    assert score(client, *[[1, 1]] * 101).status_code == 422


def test_cards_in_any_order_give_every_meld_they_make(client):
    melds = client.post("/api/scorepad/melds", json={"cards": ["2C", "8H", "7H"]}).json()["melds"]
    assert [(meld["cards"], meld["points"]) for meld in melds] == [
        (["7H", "8H", "2C"], 25),
        (["2C", "7H", "8H"], 20),
    ]
