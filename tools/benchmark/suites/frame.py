"""A whole frame, as the game plays it, over every proof."""

from collections.abc import Iterator
from statistics import fmean

import numpy as np

from tools.benchmark.campaign_pass import campaign_pass
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.timing import best_per_step

WORST_LISTED = 50  # more than a thousandth of the frames, so all that set the percentile


def measure(workload: Workload) -> Iterator[Measurement]:
    passes = [campaign_pass(workload, number) for number in range(workload.passes)]
    blit = fmean(best_per_step(each["blit_ms"] for each in passes))
    times = best_per_step(each["ms"] for each in passes)
    frames = sorted(zip(times, passes[0]["trains"], passes[0]["ticks"], strict=True), reverse=True)
    riding = [frame for frame in frames if frame[2] >= 0]
    mean = fmean(ms for ms, _, _ in riding)
    rare = float(np.percentile([ms for ms, _, _ in riding], 99.9))

    by_train = {
        train: fmean(ms for ms, each, _ in riding if each == train)
        for train in range(1, len(workload.campaign) + 1)
    }
    details = {"blit_ms": blit, "frames": len(riding), "ms_by_train": by_train}
    yield Measurement("frame, mean", mean, "ms", mean / blit, "blit", at_most=20, details=details)
    worst = [{"train": train, "tick": tick, "ms": ms} for ms, train, tick in riding[:WORST_LISTED]]
    yield Measurement(
        "frame, 99.9th percentile", rare, "ms", rare / mean, "mean", 3, details={"worst": worst}
    )
    yield Measurement("frame, worst in a ride", riding[0][0], "ms", details=worst[0])
    ms, train, _ = next(frame for frame in frames if frame[2] < 0)
    yield Measurement("frame, worst between rides", ms, "ms", details={"train": train})
