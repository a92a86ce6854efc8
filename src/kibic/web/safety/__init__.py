"""Safety among strangers: blocks, reports and bans. See docs/moderating.md."""
