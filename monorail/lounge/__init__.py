"""The lounge car: two bonus games. No other package but the command line imports it."""
