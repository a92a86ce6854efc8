"""Safety among strangers: blocks, reports, bans and the privacy page."""
