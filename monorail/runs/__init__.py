"""Replays, and the pilots that make them. See docs/replays.md and docs/prover.md."""
