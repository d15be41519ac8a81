"""Drawing the busiest scene: the game's own view beside the two peers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import fmean
from unittest.mock import patch

import pygame

from monorail.gfx import images
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.train.cars import CarRenderer
from tools.benchmark.busiest_scene import Stretch, busiest, views
from tools.benchmark.draw_capture import Cel, trace
from tools.benchmark.measurement import Effort, Figure
from tools.benchmark.reference_renderers import Peer, Pyscroll, TileLoop
from tools.benchmark.timing import CANVAS_SIZE, least, timed

PEERS: dict[str, type[Peer]] = {"tile loop": TileLoop, "pyscroll": Pyscroll}
BARE = ", no sprites"


def figures(effort: Effort) -> Iterator[Figure]:
    stretch = busiest(effort)
    pygame.display.set_mode(CANVAS_SIZE)
    cels = trace(views(stretch))
    canvas = images.opaque_surface(CANVAS_SIZE)  # only one: SDL encodes a sprite anew for each
    rounds = [_draw_in_turns(canvas, stretch, cels) for _ in range(effort.rounds)]
    means = {name: fmean(least(each[name] for each in rounds)) for name in rounds[0]}
    for name in PEERS:
        yield Figure(f"scene, {name}", means[name], "ms", means[name] / means["ours"], "ours")
        anywhere, off_the_cars = zip(*differences(stretch, cels, PEERS[name]), strict=True)
        spread = {"fewest": min(anywhere), "most": max(anywhere)}
        yield Figure(f"scene, {name}: differs", fmean(anywhere), "pixels", details=spread)
        yield Figure(f"scene, {name}: off cars", fmean(off_the_cars), "pixels")
    details = {
        "train": stretch.path.stem,
        "ticks": [stretch.first + 1, stretch.first + stretch.ticks],
        "sprites_a_frame": fmean(sum(map(len, cel.groups)) for cel in cels),
    }
    for part, target in (("", 4), (BARE, None)):
        ours, peer = means["ours" + part], min(means[name + part] for name in PEERS)
        name, against = f"scene, ours{part}", "faster peer's speed"
        yield Figure(name, ours, "ms", peer / ours, against, at_least=target, details=details)
    pygame.display.quit()


def differences(stretch: Stretch, cels: list[Cel], kind: type[Peer]) -> Iterator[tuple[int, int]]:
    """For each frame, how many of a peer's pixels are not ours: in all, and away from the cars."""
    ours, theirs, peer = (
        images.opaque_surface(CANVAS_SIZE),
        images.opaque_surface(CANVAS_SIZE),
        kind(stretch.path),
    )
    for view, cel in zip(views(stretch), cels, strict=True):
        view.draw(ours, 1)
        peer.draw(theirs, cel)
        wrong = (pygame.surfarray.array2d(ours) ^ pygame.surfarray.array2d(theirs)) & 0xFFFFFF != 0
        anywhere = int(wrong.sum())
        for car in cel.cars:
            seen = car.clip(ours.get_rect())
            wrong[seen.left : seen.right, seen.top : seen.bottom] = False
        yield anywhere, int(wrong.sum())


def _draw_in_turns(
    canvas: pygame.Surface, stretch: Stretch, cels: list[Cel]
) -> dict[str, list[float]]:
    """Each draws the first frame once untimed, as if it had drawn the ride up to there."""
    times: dict[str, list[float]] = {"ours": [], "ours" + BARE: []}
    for view in views(stretch):
        if not times["ours"]:
            view.draw(canvas, 1)
        times["ours"].append(timed(view.draw, canvas, 1))
    with _timing_land_and_cars() as calls:
        for view in views(stretch):
            if not calls:
                view.draw(canvas, 1)
            calls.clear()
            view.draw(canvas, 1)
            times["ours" + BARE].append(sum(calls))
    bare = [cel._replace(groups=[pygame.sprite.Group()] * len(cel.groups)) for cel in cels]
    for name, kind in PEERS.items():
        for part, frames in (("", cels), (BARE, bare)):
            peer = kind(stretch.path)
            peer.draw(canvas, frames[0])
            times[name + part] = [timed(peer.draw, canvas, cel) for cel in frames]
    return times


@contextmanager
def _timing_land_and_cars() -> Iterator[list[float]]:
    calls: list[float] = []

    def timing(draw: Callable[..., None]) -> Callable[..., None]:
        return lambda *arguments: calls.append(timed(draw, *arguments))

    with (
        patch.object(Backdrop, "draw_behind", timing(Backdrop.draw_behind)),
        patch.object(Backdrop, "draw_in_front", timing(Backdrop.draw_in_front)),
        patch.object(CarRenderer, "draw", timing(CarRenderer.draw)),
    ):
        yield calls
