"""Feats: tricks that are recognised from a ride's events, and that each unlock a thing to wear."""
