"""Why a Makaó move is refused."""

from kibic.core.errors import Refusal

NO_MATCH = Refusal("no_match", "A card must match the top card's suit or rank.")
WRONG_SUIT = Refusal("wrong_suit", "Play the suit that was asked for.")
WRONG_RANK = Refusal("wrong_rank", "Play the rank that was asked for.")
ONLY_DRAWN_CARD = Refusal("only_drawn_card", "After drawing, only the drawn card may be played.")
PENALTY_PENDING = Refusal("penalty_pending", "Answer the penalty with a penalty card, or draw it.")
PENALTY_NEEDS_MATCH = Refusal(
    "penalty_needs_match", "A penalty card answers only in the top card's suit or rank."
)
ACE_ON_PENALTY = Refusal("ace_needs_suit", "An ace stops a penalty only in the same suit.")
ANSWER_OR_CANCEL = Refusal("penalty_pending", "Answer the penalty, cancel it with an ace, or draw it.")
STOPPED = Refusal("stopped", "You are stopped: answer with a stop card that fits, or pass.")
MUST_ASK_SUIT = Refusal("must_ask_suit", "This card has to ask for a suit.")
MUST_ASK_RANK = Refusal("must_ask_rank", "This card has to ask for a rank of the pack.")
ASKS_NOTHING = Refusal("asks_nothing", "This card asks for nothing.")
CALL_NOT_DUE = Refusal("call_not_due", "Makaó is called only with the last card but one.")
MUST_PLAY = Refusal("must_play", "You have a card that fits, so you must play.")
MUST_DRAW = Refusal("must_draw", "Draw a card before you pass.")
ONE_CARD_A_TURN = Refusal("one_card_a_turn", "These rules allow one card a turn.")
NO_MORE = Refusal("no_more", "You have no other card of that rank and power.")
DRAWN_GOES_ALONE = Refusal("drawn_goes_alone", "A card that was just drawn is played alone.")
MORE_GOES_ALONE = Refusal("more_goes_alone", "The request and the call belong to the last of several cards.")
MORE_PROMISED = Refusal("more_promised", "Go on with another card of the same rank and power.")

# Under the usual powers, a refusal can name the cards.
THREE_ON_TWO = Refusal("three_needs_suit", "A three answers a two only in the same suit.")
TWO_ON_THREE = Refusal("two_needs_suit", "A two answers a three only in the same suit.")
UNDER_USUAL_POWERS = {
    WRONG_SUIT: Refusal("wrong_suit", "Play the suit that was asked for, or an ace."),
    PENALTY_PENDING: Refusal("penalty_pending", "Answer the penalty with a two or a three, or draw it."),
    MUST_ASK_SUIT: Refusal("ace_must_ask", "An ace has to ask for a suit."),
    ASKS_NOTHING: Refusal("only_ace_asks", "Only an ace asks for a suit."),
}
