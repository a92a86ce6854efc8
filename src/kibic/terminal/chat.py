"""The chat at a server's table."""

from rich.text import Text

from kibic.locales import Translator
from kibic.terminal.client import Message
from kibic.text import one_line


def chat_line(message: Message, t: Translator) -> Text:
    """A chat message or a reaction, after its sender's name."""
    reactions = {
        "hello": t.gettext("Hello!"),
        "well_played": t.gettext("Well played!"),
        "thanks": t.gettext("Thanks!"),
        "oops": t.gettext("Oops!"),
        "wow": t.gettext("Wow!"),
        "laugh": t.gettext("Ha ha!"),
        "hurry": t.gettext("Your turn!"),
        "good_game": t.gettext("Good game!"),
    }
    said = message.get("text") or reactions.get(message.get("reaction", ""), "")
    name = one_line(message["name"] or "") or t.gettext("Guest")
    if message["seat"] is None:
        name = t.gettext("{name} (onlooker)", name=name)
    return Text.assemble((f"<{name}> ", "bold magenta"), one_line(said))
