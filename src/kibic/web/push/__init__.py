"""Turn alerts by Web Push. See docs/internals.md."""
