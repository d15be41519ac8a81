"""The rules alone, over the proofs: a tick, and a copy of the world."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from monorail.rules.buttons import Buttons
from monorail.rules.world import World
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.tiled import load_level
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.timing import best_per_step, blit_ms, timed

BATCH, COPIES = 60, 10  # so many ticks are timed together, and then so many copies


def measure(workload: Workload) -> Iterator[Measurement]:
    proofs = [(load_level(path), load_replay(proof_path(path))) for path in workload.campaign]
    passes = []
    for _ in range(workload.passes):
        samples = []
        for level, proof in proofs:
            world, inputs = World(level, proof.seed), proof.inputs[: workload.max_ticks]
            for first in range(0, len(inputs), BATCH):
                stepping = timed(_step, world, inputs[first : first + BATCH])
                samples.append((stepping, copy_ms(world), blit_ms()))
        passes.append(list(zip(*samples, strict=True)))
    batches, copies, blits = (best_per_step(column) for column in zip(*passes, strict=True))
    tick = sum(batches) / sum(len(proof.inputs[: workload.max_ticks]) for _, proof in proofs)
    copy, blit = fmean(copies), fmean(blits)
    yield Measurement("rules, tick", tick, "ms", tick / blit, "blit", 1, details={"blit_ms": blit})
    yield Measurement("rules, copy", copy, "ms", copy / tick, "tick", 3)


def copy_ms(world: World) -> float:
    return timed(_copy, world) / COPIES


def _step(world: World, inputs: Sequence[tuple[Buttons, ...]]) -> None:
    for buttons in inputs:
        world.step(*buttons)


def _copy(world: World) -> None:
    for _ in range(COPIES):
        world.copy()
