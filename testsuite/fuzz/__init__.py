"""libFuzzer targets for the parsers, and what runs them."""
