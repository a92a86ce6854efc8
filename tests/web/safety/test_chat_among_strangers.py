import pytest
from support.people import Person, chat_shown_to
from support.players import Player, refusal

ONLY_REACTIONS = (403, "reactions_only")


@pytest.fixture
def pair(node):
    anna = Person(node, "Anna").hosts(listed=True)
    return anna, Person(node, "Bela").joins(anna)


def agree(*people):
    for person in people:
        person.do("free-chat", agree=True)


def test_lines_pass_only_while_all_agree_and_reactions_always(pair):
    anna, bela = pair
    assert refusal(anna.post("chat", text="too soon")) == ONLY_REACTIONS
    anna.do("chat", reaction="hello")
    agree(anna)
    assert anna.look()["free_chat"] == {"agreed": [anna.member], "waiting": [bela.member]}
    assert refusal(anna.post("chat", text="still too soon")) == ONLY_REACTIONS
    agree(bela)
    anna.do("chat", text="now")
    bela.do("free-chat", agree=False)
    assert [refusal(one.post("chat", text="too late")) for one in pair] == [ONLY_REACTIONS] * 2
    assert chat_shown_to(bela) == ["hello", "now"]


@pytest.mark.parametrize("how", [{}, {"watch": True}, {"program": True}])
def test_a_newcomer_has_not_agreed_and_never_sees_earlier_lines(node, pair, how):
    anna, bela = pair
    agree(anna, bela)
    anna.do("chat", text="between us")
    cili = Person(node, "Cili").joins(anna, **how)
    assert [refusal(one.post("chat", text="hm")) for one in (anna, cili)] == [ONLY_REACTIONS] * 2
    agree(cili)
    cili.do("chat", text="for all three")
    anna.do("start")  # The chat goes into the match's first entry.
    assert chat_shown_to(cili) == ["for all three"]
    assert chat_shown_to(bela) == ["between us", "for all three"]


def test_someone_who_only_looks_gets_the_reactions_alone(node, pair):
    anna, bela = pair
    agree(anna, bela)
    with Player(node, anna.table).socket() as stranger, bela.socket() as socket:
        anna.do("chat", text="between us")
        anna.do("chat", reaction="wow")
        assert stranger.until(type="chat").get("reaction") == "wow"
        said = {"type": "chat", "member": anna.member, "name": "Anna", "seat": 0, "text": "between us"}
        assert socket.until(type="chat") == said
    assert chat_shown_to(Player(node, anna.table)) == ["wow"]


def test_listing_a_table_does_not_publish_what_the_family_said(node):
    anna = Person(node, "Anna").hosts()
    bela = Person(node, "Bela").joins(anna)
    anna.do("chat", text="the key is under the mat")
    assert "free_chat" not in anna.look()
    anna.do("settings", listed=True)
    assert chat_shown_to(Person(node, "Cili").joins(anna)) == []
    assert chat_shown_to(bela) == ["the key is under the mat"]
