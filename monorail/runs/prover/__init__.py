"""The prover: a beam search for buttons that win a level. See docs/prover.md."""

from monorail.runs.prover.proof import Proof, SearchStatus, StopReason
from monorail.runs.prover.runner import prove

__all__ = ["Proof", "SearchStatus", "StopReason", "prove"]
