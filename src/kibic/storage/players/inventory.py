"""Every column that holds a player's key. A test fails if one is missing."""

from kibic.storage.archive import history
from kibic.storage.archive.schema import uploads
from kibic.storage.daily.schema import daily_names, daily_tries
from kibic.storage.daily.tries import merge_tries
from kibic.storage.players.belonging import Belonging, leave_alone
from kibic.storage.players.preferences import merge_preferences
from kibic.storage.players.schema import (
    devices,
    merges,
    player_secrets,
    preferences,
    revocations,
    spare_pads,
    visits,
)
from kibic.storage.players.secrets import keep_recovery_codes
from kibic.storage.public.schema import bookings
from kibic.storage.push import push_subscriptions
from kibic.storage.puzzles.schema import puzzle_results
from kibic.storage.ratings.ownership import delete_seats, merge_ratings, merge_seats
from kibic.storage.ratings.schema import rated_seats, ratings
from kibic.storage.safety.bans import merge_bans
from kibic.storage.safety.blocks import merge_blocks
from kibic.storage.safety.reports import forget_reporter
from kibic.storage.safety.schema import bans, blocks, reports
from kibic.storage.schema import former_players, match_seats, scorepads, sitters
from kibic.storage.spare_pads import merge_pads

BELONGINGS = (
    Belonging(devices.c.player, "devices", delete=leave_alone),
    Belonging(player_secrets.c.player, None, merge=keep_recovery_codes, device=player_secrets.c.device),
    Belonging(preferences.c.player, "preferences", json=("value",), merge=merge_preferences),
    Belonging(
        push_subscriptions.c.player,
        "turn_alerts",
        hidden=("endpoint", "p256dh", "auth"),
        device=push_subscriptions.c.device,
    ),
    Belonging(merges.c.player, None),
    Belonging(revocations.c.player, None),
    Belonging(bookings.c.player, None),
    Belonging(puzzle_results.c.player, "puzzles"),
    # These two move table by table, with the logs that they list.
    Belonging(visits.c.player, None, merge=leave_alone),
    Belonging(sitters.c.browser, "unfinished_tables", merge=leave_alone),
    Belonging(match_seats.c.browser, "seats", delete=lambda db, key: history.forget(db, key, None)),
    Belonging(former_players.c.browser, "seats_left", delete=leave_alone),
    Belonging(daily_tries.c.player, "deals_of_the_day", json=("result",), merge=merge_tries),
    Belonging(daily_names.c.player, "name_shown_in_deals_of_the_day"),
    Belonging(uploads.c.browser, "uploads", json=("summary",), delete=leave_alone),
    Belonging(blocks.c.player, "blocks", merge=merge_blocks),
    # The context is for the operator: it may have lines from before the reporter came.
    Belonging(reports.c.player, "reports", hidden=("context",), delete=forget_reporter),
    # Deleting one's data undoes no block, report or ban against one.
    Belonging(blocks.c.other, None, merge=leave_alone, delete=leave_alone),
    Belonging(reports.c.accused, None, delete=leave_alone),
    Belonging(bans.c.player, "bans", hidden=("note",), merge=merge_bans, delete=leave_alone),
    Belonging(scorepads.c.browser, "score_pads", json=("pad",), merge=merge_pads),
    Belonging(spare_pads.c.player, "score_pads", json=("pad",)),
    # Seats before ratings: that is the order in which a result locks them.
    Belonging(rated_seats.c.player, "rated_matches", merge=merge_seats, delete=delete_seats),
    Belonging(ratings.c.player, "ratings", merge=merge_ratings),
)
