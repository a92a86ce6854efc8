"""Why a Fortuna Remi move is refused."""

from kibic.core.errors import Refusal

DRAW_FIRST = Refusal("draw_first", "Start your turn by drawing or by taking the pile.")
MELD_TOO_SHORT = Refusal("meld_too_short", "A meld needs at least three cards.")
ONLY_TWOS = Refusal("only_twos", "A meld needs a card that is not a two.")
RUN_MIXES_SUITS = Refusal("run_mixes_suits", "The cards of a run must be of one suit.")
RUN_OUT_OF_ORDER = Refusal(
    "run_out_of_order", "A run goes up without a gap in the order A, 3, 4 … K, A, and never round the corner."
)
NEITHER_RUN_NOR_GROUP = Refusal(
    "neither_run_nor_group", "A meld is a run in one suit, or a group of one rank."
)
GROUP_MIXES_RANKS = Refusal("group_mixes_ranks", "The cards of a group must be of one rank.")
GROUP_REPEATS_SUIT = Refusal("group_repeats_suit", "A group cannot hold the same suit twice.")
GROUP_TOO_LONG = Refusal("group_too_long", "A group has at most four cards.")
NO_SUCH_MELD = Refusal("no_such_meld", "You have no such meld. Cards are added only to your own melds.")
RUN_NEEDS_END = Refusal("run_needs_end", "Say which end of the run the card goes to: low or high.")
GROUP_HAS_NO_END = Refusal("group_has_no_end", "A group has no low or high end.")
RUN_ENDS_IN_ACE = Refusal("run_ends_in_ace", "A run cannot go past the ace.")
DOES_NOT_CONTINUE = Refusal("does_not_continue", "That card does not continue the run at that end.")
TAKE_NEEDS_TOP = Refusal("take_needs_top", "To take the pile, you must lay its top card at once.")
TAKE_NEEDS_NEW_MELD = Refusal("take_needs_new_meld", "The pile can be taken only with a new meld.")
