"""A guided first game for each of Makaó's presets."""

from kibic.locales import N_
from kibic.web.pages.lesson import Lesson, Step
from kibic.web.pages.stacking import stacked

# Seven moves: matching, drawing, the ace, a penalty, the call and the last round.
CLASSIC = Lesson(
    deal=lambda: stacked("makao", ["7H 9S 2D 8D KD", "9H 4S 3D 5D JD"], "5H", "AS 6C 8H TS QC 4H"),
    steps=(
        Step(
            N_("Match the suit"),
            N_("The aim is to get rid of your cards. A heart lies on the pile, so tap your seven of hearts."),
            ("play 7H",),
            ("play 9H",),
        ),
        Step(
            N_("Or match the rank"),
            N_("You have no more hearts, but the same rank fits too. Play your nine on the nine."),
            ("play 9S",),
            ("play 4S",),
        ),
        Step(
            N_("When nothing fits"),
            N_("You have no spade and no four, so you must draw one card. Tap the stock."),
            ("draw",),
        ),
        Step(
            N_("An ace asks for a suit"),
            N_("The ace you drew fits, so you may play it at once. Play it and ask for diamonds."),
            ("play AS D",),
            ("play 3D",),
            N_("All your other cards are diamonds, so play the ace and ask for diamonds."),
        ),
        Step(
            N_("Answer a penalty"),
            N_("A three makes you draw three. Answer with the two of that suit, and the bot draws five."),
            ("play 2D",),
            ("draw",),
        ),
        Step(
            N_("Call “Makaó!”"),
            N_("You must call with your last card but one. Press MAKAÓ!, then play a card."),
            ("play 8D makao", "play KD makao"),
            ("play 5D",),
            N_("You forgot to call! In a real game that costs five cards. Press MAKAÓ! first."),
        ),
        Step(
            N_("The last round"),
            N_("Play your last card. You win only if no penalty reaches you before your next turn."),
            ("play KD", "play 8D"),
            ("play JD",),
        ),
    ),
    farewell=N_("The bot had no two or three to bring you back in. That is the whole game!"),
)

HUNGARIAN = Lesson(
    deal=lambda: stacked(
        "makao", ["KH 7S 7D QC AC", "KS 9C AS TD 8D"], "9H", "8S 9D TS TH JH", rules={"preset": "hungarian"}
    ),
    steps=(
        Step(
            N_("Match the suit or the rank"),
            N_("The aim is to get rid of your cards. A heart lies on the pile, so tap your king of hearts."),
            ("play KH",),
            ("play KS",),
        ),
        Step(
            N_("Several of a rank"),
            N_(
                "Cards of one rank may go together. Tap the seven of leaves, then the other seven, then Play."
            ),
            ("play 7S more",),
            nudge=N_("One seven alone is allowed in a real game. For now, play both."),
        ),
        Step(
            N_("Sevens add up"),
            N_("Each seven makes the next player draw two. Add the seven of bells, and the bot draws four."),
            ("play 7D",),
            ("draw",),
        ),
        Step(
            N_("When nothing fits"),
            N_("The bot drew two for each seven. Now none of your cards fits, so tap the stock to draw."),
            ("draw",),
        ),
        Step(
            N_("An under asks for a suit"),
            N_("An under goes on any suit, so you may play it at once. Play it and ask for acorns."),
            ("play JH C",),
            ("play 9C",),
            N_("All your other cards are acorns, so play the under and ask for acorns."),
        ),
        Step(
            N_("An over asks for a rank"),
            N_("You must call with your last card but one. Press MAKAÓ!, play the over, and ask for an ace."),
            ("play QC A makao",),
            ("play AS",),
            N_("Press MAKAÓ! first. Then play the over, and ask for an ace."),
        ),
        Step(
            N_("An ace stops"),
            N_("The bot's ace would cost you this turn, but another ace answers it. Play yours, and win."),
            ("play AC",),
        ),
    ),
    farewell=N_(
        "Your last card wins at once. This is one common form of the game, and you can change any rule."
    ),
)

# Three play, so that a skip and a turn of direction can be seen.
MAU_MAU = Lesson(
    deal=lambda: stacked(
        "makao",
        ["9H 7D 8C QC AC 2C", "9S 5C TC 4H 6H KD", "7S 4D KC 6C 3C 9D"],
        "5H",
        "3H 6S TD KS JS",
        rules={"preset": "mau_mau"},
    ),
    steps=(
        Step(
            N_("Match the suit or the rank"),
            N_("The aim is to get rid of your cards. A heart lies on the pile, so tap your nine of hearts."),
            ("play 9H",),
            ("play 9S", "play 7S"),
        ),
        Step(
            N_("Answer a penalty"),
            N_("A seven makes you draw two. Answer with your own seven, and the next player draws four."),
            ("play 7D",),
            ("draw", "play 4D"),
        ),
        Step(
            N_("When nothing fits"),
            N_("You have no diamond and no four, so draw one card. Tap the stock."),
            ("draw",),
        ),
        Step(
            N_("A jack asks for a suit"),
            N_("A jack goes on any suit, so you may play it at once. Play it and ask for clubs."),
            ("play JS C",),
            ("play 5C", "play KC"),
            N_("All your other cards are clubs, so play the jack and ask for clubs."),
        ),
        Step(
            N_("An eight skips"),
            N_("Play your eight, and the next player misses a turn."),
            ("play 8C",),
            ("play 6C",),
        ),
        Step(
            N_("A queen turns play round"),
            N_("Play your queen, and watch the turn go the other way."),
            ("play QC",),
            ("play 3C makao", "play TC"),
        ),
        Step(
            N_("An ace plays again"),
            N_(
                "You must call with your last card but one. Press MAKAÓ!, then play the ace for another turn."
            ),
            ("play AC makao",),
            nudge=N_("Press MAKAÓ! first, then play the ace. Nobody can go out on it, so do not keep it."),
        ),
        Step(
            N_("The two of clubs"),
            N_("It makes the previous player draw four. Play it, and win."),
            ("play 2C",),
        ),
    ),
    farewell=N_(
        "Your last card wins at once. This is one common form of the game, and you can change any rule."
    ),
)
