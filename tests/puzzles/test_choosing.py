from kibic.puzzles.choosing import Result, fresh_ids, grade_for, next_id
from kibic.puzzles.puzzle import GRADES, all_puzzles

PUZZLES = all_puzzles()


def had(outcomes, puzzles=PUZZLES):
    """The puzzles that a player is given, and their results, if each ends as `outcomes` says."""
    given, results = [], []
    for outcome in outcomes:
        given.append(next_id(puzzles, results))
        assert given[-1] in fresh_ids(puzzles, results)
        results = [one for one in results if one.puzzle != given[-1]]
        results.append(Result(given[-1], outcome, given.count(given[-1])))
    return given, results


def grades(*outcomes):
    return [PUZZLES[id].grade for id in had(outcomes)[0]]


def test_success_leads_up_a_miss_down_and_a_skip_nowhere():
    assert grades(*["solved"] * 16) == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5]
    assert grades(*["solved"] * 6, "skipped", *["missed"] * 5) == [1, 1, 1, 2, 2, 2, 3, 3, 2, 1, 1, 1]


def test_neither_end_stores_up_credit():
    assert grade_for(had(["missed"] * 9 + ["solved"] * 3)[1]) == 2
    assert grade_for(had(["solved"] * 30 + ["missed"] * 2)[1]) == GRADES - 1


def test_the_kinds_take_turns():
    kinds = [PUZZLES[id].kind for id in had(["solved"] * 9)[0]]
    assert set(kinds[:3]) == {"points", "out", "pile"}
    assert kinds == kinds[:3] * 3


def test_none_comes_again_until_all_have_been_had():
    few = dict(list(PUZZLES.items())[::30])
    given, _ = had(["solved", "missed", "skipped"] * len(few), few)
    for start in range(0, len(given), len(few)):
        assert sorted(given[start : start + len(few)]) == sorted(few)
    assert all(map(str.__ne__, given, given[1:]))


def test_a_result_for_a_puzzle_that_is_gone_does_no_harm():
    assert PUZZLES[next_id(PUZZLES, [Result("gone", "solved", 1)] * 3)].grade == 2
