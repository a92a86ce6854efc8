"""Safety among strangers: blocks, reports and bans. See docs/safety.md."""
