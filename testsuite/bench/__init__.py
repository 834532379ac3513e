"""make bench: build time and cost per event, beside the peers that are installed."""
