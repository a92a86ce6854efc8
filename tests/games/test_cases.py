"""The rule cases in cases/, named by clause.

A case is a position with only the cards that matter; the others go under the stock, or where `rest`
says ("pile" or a seat). After its `moves` it states all `legal` moves, moves that are `refused`, the
`codes` of refusals, or fields to `expect`.
"""

import tomllib
from pathlib import Path

import pytest
from support.notation import all_cards, shape
from support.stacking import pack_of

import kibic

SUITES = [
    tomllib.loads(path.read_text("utf-8")) for path in sorted(Path(__file__).parent.glob("cases/*.toml"))
]
CHECKS = {"legal", "refused", "codes", "expect"}


def game_of(name, case):
    position = {key: value for key, value in case.items() if key not in CHECKS | {"name", "rest", "moves"}}
    position = {"game": name, "stock": "", **position, "hands": list(case["hands"])}
    rest = case.get("rest", "stock")
    holder = position["hands"] if isinstance(rest, int) else position
    holder[rest] += " " + " ".join((pack_of(name, case.get("rules")) - all_cards(position)).elements())
    return kibic.from_position(position, seed=0)


@pytest.mark.parametrize(
    ("name", "case"), [pytest.param(s["game"], case, id=case["name"]) for s in SUITES for case in s["case"]]
)
def test_case(name, case):
    assert CHECKS & set(case)
    game = game_of(name, case)
    for move in case.get("moves", []):
        game.play(move)
    position = game.position()
    if "legal" in case:
        assert sorted(map(shape, game.legal_moves())) == sorted(map(shape, case["legal"]))
    for move in [*case.get("refused", []), *case.get("codes", {})]:
        with pytest.raises(kibic.IllegalMove) as refused:
            game.play(move)
        assert game.position() == position
        if move in case.get("codes", {}):
            assert refused.value.code == case["codes"][move], move
    view = game.view(None).to_dict()
    facts = {**kibic.GAMES[name].quiet_fields, **position} | {
        key: view[key] for key in ("hand_sizes", "top", "pile_size", "winners")
    }
    expected = {key: None if value == "none" else value for key, value in case.get("expect", {}).items()}
    assert {key: facts[key] for key in expected} == expected
