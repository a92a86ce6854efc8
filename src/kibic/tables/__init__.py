"""What a table is: its people, seats and game as values, and the functions that make the next value.

Nothing here waits, stores or sends. `kibic.live` does that.
"""
