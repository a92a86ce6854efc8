"""Turn alerts by Web Push. See docs/slow-games.md."""
