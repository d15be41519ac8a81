"""Drawing the busiest scene: the game's own view against the two reference renderers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import fmean
from unittest.mock import patch

import pygame

from monorail.gfx import images
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.train.cars import CarRenderer
from tools.benchmark.busiest_scene import SceneSpan, find_busiest, views
from tools.benchmark.draw_capture import CapturedFrame, capture_frames
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.reference_renderers import (
    PyscrollRenderer,
    ReferenceRenderer,
    TileLoopRenderer,
)
from tools.benchmark.timing import CANVAS_SIZE, best_per_step, timed

REFERENCE_RENDERERS: dict[str, type[ReferenceRenderer]] = {
    "tile loop": TileLoopRenderer,
    "pyscroll": PyscrollRenderer,
}
NO_SPRITES = ", no sprites"


def measure(workload: Workload) -> Iterator[Measurement]:
    span = find_busiest(workload)
    pygame.display.set_mode(CANVAS_SIZE)
    frames = capture_frames(views(span))
    canvas = images.opaque_surface(CANVAS_SIZE)  # only one: SDL encodes a sprite anew for each
    rounds = [_draw_in_turns(canvas, span, frames) for _ in range(workload.rounds)]
    means = {name: fmean(best_per_step(each[name] for each in rounds)) for name in rounds[0]}
    for name in REFERENCE_RENDERERS:
        yield Measurement(f"scene, {name}", means[name], "ms", means[name] / means["ours"], "ours")
        anywhere, off_the_cars = zip(
            *differences(span, frames, REFERENCE_RENDERERS[name]), strict=True
        )
        spread = {"fewest": min(anywhere), "most": max(anywhere)}
        yield Measurement(f"scene, {name}: differs", fmean(anywhere), "pixels", details=spread)
        yield Measurement(f"scene, {name}: off cars", fmean(off_the_cars), "pixels")
    details = {
        "train": span.path.stem,
        "ticks": [span.first + 1, span.first + span.ticks],
        "sprites_a_frame": fmean(sum(map(len, frame.groups)) for frame in frames),
    }
    for part, target in (("", 4), (NO_SPRITES, None)):
        ours, reference = (
            means["ours" + part],
            min(means[name + part] for name in REFERENCE_RENDERERS),
        )
        name, against = f"scene, ours{part}", "faster peer's speed"
        yield Measurement(
            name, ours, "ms", reference / ours, against, at_least=target, details=details
        )
    pygame.display.quit()


def differences(
    span: SceneSpan, frames: list[CapturedFrame], kind: type[ReferenceRenderer]
) -> Iterator[tuple[int, int]]:
    """For each frame, how many pixels differ from ours: in all, and away from the cars."""
    ours, theirs = images.opaque_surface(CANVAS_SIZE), images.opaque_surface(CANVAS_SIZE)
    reference = kind(span.path)
    for view, frame in zip(views(span), frames, strict=True):
        view.draw(ours, 1)
        reference.draw(theirs, frame)
        wrong = (pygame.surfarray.array2d(ours) ^ pygame.surfarray.array2d(theirs)) & 0xFFFFFF != 0
        anywhere = int(wrong.sum())
        for car in frame.cars:
            seen = car.clip(ours.get_rect())
            wrong[seen.left : seen.right, seen.top : seen.bottom] = False
        yield anywhere, int(wrong.sum())


def _draw_in_turns(
    canvas: pygame.Surface, span: SceneSpan, frames: list[CapturedFrame]
) -> dict[str, list[float]]:
    """Each draws the first frame once untimed, as if it had drawn the ride up to there."""
    times: dict[str, list[float]] = {"ours": [], "ours" + NO_SPRITES: []}
    for view in views(span):
        if not times["ours"]:
            view.draw(canvas, 1)
        times["ours"].append(timed(view.draw, canvas, 1))
    with _timing_scenery_and_cars() as calls:
        for view in views(span):
            if not calls:
                view.draw(canvas, 1)
            calls.clear()
            view.draw(canvas, 1)
            times["ours" + NO_SPRITES].append(sum(calls))
    bare = [frame._replace(groups=[pygame.sprite.Group()] * len(frame.groups)) for frame in frames]
    for name, kind in REFERENCE_RENDERERS.items():
        for part, drawn in (("", frames), (NO_SPRITES, bare)):
            reference = kind(span.path)
            reference.draw(canvas, drawn[0])
            times[name + part] = [timed(reference.draw, canvas, frame) for frame in drawn]
    return times


@contextmanager
def _timing_scenery_and_cars() -> Iterator[list[float]]:
    calls: list[float] = []

    def timing(draw: Callable[..., None]) -> Callable[..., None]:
        return lambda *arguments: calls.append(timed(draw, *arguments))

    with (
        patch.object(Backdrop, "draw_behind", timing(Backdrop.draw_behind)),
        patch.object(Backdrop, "draw_in_front", timing(Backdrop.draw_in_front)),
        patch.object(CarRenderer, "draw", timing(CarRenderer.draw)),
    ):
        yield calls
