"""Shows that a level can be won, by finding a way to win it. See docs/prover.md."""

from monorail.runs.prover.proof import Headway, Proof, Stop
from monorail.runs.prover.runner import prove

__all__ = ["Headway", "Proof", "Stop", "prove"]
