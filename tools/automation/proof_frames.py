"""Plays a stored proof through the real view, frame by frame, with no window."""

from collections.abc import Iterator
from pathlib import Path

from monorail.controls import ButtonLabel
from monorail.rules.world import World
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.tiled import load_train
from monorail.view.ride_view import RideView
from monorail.view.train.level_graphics import LevelGraphics

_KEYS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "jump": "Z", "shoot": "X"}


def default_keys(action: str) -> ButtonLabel:
    return ButtonLabel(_KEYS.get(action, action), is_key=True)


def play_proof(
    path: Path, aftermath: int = 0, ace: bool = False
) -> Iterator[tuple[World, RideView]]:
    """The world and its view after each tick, and for `aftermath` ticks after the ride ends."""
    train, proof = load_train(path), load_replay(proof_path(path, ace))
    world = World(train.level, proof.seed, proof.players, proof.car)
    view = RideView(LevelGraphics(train.art), world, default_keys)
    for buttons in proof.inputs:
        view.update(world, world.step(*buttons))
        yield world, view
    for _ in range(aftermath):
        view.update(world, world.step_aftermath())
        yield world, view
