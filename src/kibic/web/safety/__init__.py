"""Safety among strangers: blocks, reports, bans and the privacy page. See docs/safety.md."""
