"""Why a Makaó move is refused."""

from kibic.core.errors import Refusal

NO_MATCH = Refusal("no_match", "A card must match the top card's suit or rank.")
WRONG_SUIT = Refusal("wrong_suit", "Play the suit that was asked for, or an ace.")
ONLY_DRAWN_CARD = Refusal("only_drawn_card", "After drawing, only the drawn card may be played.")
PENALTY_PENDING = Refusal("penalty_pending", "Answer the penalty with a two or a three, or draw it.")
THREE_ON_TWO = Refusal("three_needs_suit", "A three answers a two only in the same suit.")
TWO_ON_THREE = Refusal("two_needs_suit", "A two answers a three only in the same suit.")
ACE_ON_PENALTY = Refusal("ace_needs_suit", "An ace stops a penalty only in the same suit.")
ACE_MUST_ASK = Refusal("ace_must_ask", "An ace has to ask for a suit.")
ONLY_ACE_ASKS = Refusal("only_ace_asks", "Only an ace asks for a suit.")
CALL_NOT_DUE = Refusal("call_not_due", "Makaó is called only with the last card but one.")
MUST_PLAY = Refusal("must_play", "You have a card that fits, so you must play.")
MUST_DRAW = Refusal("must_draw", "Draw a card before you pass.")
