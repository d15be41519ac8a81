"""Recording and replaying rides, and the two programs that play a level: the prover and the pilot.

See docs/replays.md and docs/prover.md.
"""
