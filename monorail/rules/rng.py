"""A deterministic random number generator. Python's is too big to copy often, and may change."""

from dataclasses import dataclass

from monorail.rules.entities import Entity

_MASK = 2**64 - 1


@dataclass(slots=True)
class Rng(Entity):
    state: int

    def below(self, limit: int) -> int:
        """SplitMix64, whose output is unrelated even for seeds 0, 1 and 2."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) % limit
