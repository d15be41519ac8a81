"""The campaign's trains and proofs, loaded and played once for all the tests that read them."""

from functools import cache
from typing import NamedTuple

from monorail.rules.events import EventKind
from monorail.rules.ride_progress import progress
from monorail.rules.world import World
from monorail.runs.replay.model import Replay
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.runs.replay.verification import Verification, verify
from monorail.tiled import load_level
from tools.difficulty.proof_measures import Fight, fights_in

level_at = cache(load_level)


class Footing(NamedTuple):
    feet: int
    progress: int
    is_supported: bool
    is_carried: bool
    in_arena: bool


class ProofRide(NamedTuple):
    """Its worlds are shared, so copy one before playing on from it."""

    proof: Replay
    verification: Verification
    events: list[tuple[int, EventKind]]  # each with its tick, not counting those in arenas
    footings: list[Footing]  # the hero's, after each tick
    samples: list[World]  # every 2.5 s, and every second in an arena
    fights: list[Fight]
    end: World

    def ticks_of(self, *kinds):
        return [tick for tick, what in self.events if what in kinds]

    def assert_in_sync(self):
        found = self.verification
        in_sync = found.ok and found.off_track_at is None
        assert in_sync, f"{found.report}\nRun python -m tools.renew_proofs"


def footing_in(world):
    hero = world.heroes[0]
    supported = hero.on_ground or hero.climbing
    carried = hero.ride or (hero.on_ground and (hero.drift > 0 or hero.lift))
    return Footing(hero.feet, progress(world), supported, bool(carried), bool(world.arena))


@cache
def proof_ride(path, ace=False):
    proof = load_replay(proof_path(path, ace))
    events, footings, samples, arena_changes, end = [], [], [], [], None

    def note(world):
        nonlocal end
        end = world
        if not world.tick:
            return
        events.extend((world.tick - world.arena_ticks, event.what) for event in world.events)
        footings.append(footing_in(world))
        if world.tick % (60 if world.arena else 150) == 0:
            samples.append(world.copy())
        if bool(world.arena) != bool(arena_changes and arena_changes[-1].arena):
            arena_changes.append(world.copy())

    verification = verify(proof, level_at(path), note)
    return ProofRide(proof, verification, events, footings, samples, fights_in(arena_changes), end)
