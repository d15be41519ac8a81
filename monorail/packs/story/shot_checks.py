"""Finds the keys of a shot that are each well formed, but make no sense together."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from monorail.packs.story.schema import LAND, MAX_SECONDS, PAUSE_AT_END, Actor, Cue, Shot
from monorail.rules.units import seconds
from monorail.tiled.problems import quoted

_ACTED_KEYS = ("scenery", "picture", "along", "speed", "letterbox", "zoom", "camera", "actor")
_SHEET_KEYS = ("pose", "face", "turn")
_BODY_KEYS = ("hidden", "rope", "say")
# Each of these keys does nothing without one of the others.
_NEEDS = {"frame": ("pose",), "fps": ("pose",), "once": ("pose",), "offset": ("effect", "iris")}


class Mistake(NamedTuple):
    key: str  # from the shot on, such as ".actor.hero"
    cause: str
    cure: str
    is_error: bool = True


def mistakes_in(shot: Shot) -> Iterator[Mistake]:
    if shot.is_card:
        for key in _keys_set(shot, _ACTED_KEYS):
            cure = "Begin a new [[shot]] between the words and the acting."
            yield Mistake(f".{key}", "A shot with words is a title card, and is not acted.", cure)
        return
    if not (shot.scenery or shot.picture or shot.actor):
        yield Mistake("", "It shows nothing.", "Give it text, a scenery, a picture or an actor.")
    for name, actor in shot.actor.items():
        yield from _actor_mistakes(name, actor)
    for key, actor_or_camera, cue in cues_of(shot):
        yield from _cue_mistakes(key, shot, actor_or_camera, cue)
    yield from _timing_mistakes(shot)
    try:
        TopologicalSorter(shot.carriers()).prepare()
    except CycleError as error:
        ring = " on ".join(map(quoted, reversed(error.args[1])))
        cure = "Take out one `on`, or carry on in a new shot."
        yield Mistake(".actor", f"Its riders go round in a ring: {ring}.", cure)


def cues_of(shot: Shot) -> Iterator[tuple[str, str | None, Cue]]:
    """Each with its key, and the name of its actor. The camera has none."""
    for number, cue in enumerate(shot.camera, 1):
        yield f".camera[{number}]", None, cue
    for name, actor in shot.actor.items():
        for number, cue in enumerate(actor.cues, 1):
            yield f".actor.{name}.cues[{number}]", name, cue


def _actor_mistakes(name: str, actor: Actor) -> Iterator[Mistake]:
    key = f".actor.{name}"
    if name in (LAND, ""):
        yield Mistake(key, f"The name {quoted(name)} has its own meaning.", "Choose another name.")
    if actor.sheet and actor.train:
        yield Mistake(key, "It has both a sheet and a train.", "Make an actor of each.")
    if not actor.train:
        for each in _keys_set(actor, ("cars", "facades")):
            yield Mistake(f"{key}.{each}", "It has no train.", 'Name a map: train = "first.tmx".')


def _cue_mistakes(key: str, shot: Shot, name: str | None, cue: Cue) -> Iterator[Mistake]:
    refused: tuple[str, ...]
    if name is None:
        refused, what = _SHEET_KEYS + _BODY_KEYS, "The camera"
    else:
        refused, what = _SHEET_KEYS if shot.actor[name].train else (), "A train"
    for each in _keys_set(cue, refused):
        yield Mistake(f"{key}.{each}", f"{what} cannot do that.", "Give it to a sheet's actor.")
    if cue.to and cue.by:
        yield Mistake(key, "It has both `to` and `by`.", "Keep one of them.")
    for each, other, reserved in (("on", cue.on, (LAND,)), ("rope", cue.rope, ())):
        if other and other not in (*shot.actor, *reserved):
            cause = f"There is no actor called {quoted(other)} in this shot."
            yield Mistake(f"{key}.{each}", cause, "Name it as its [shot.actor.NAME] does.")
    for each in _keys_set(cue, tuple(_NEEDS)):
        if not _keys_set(cue, _NEEDS[each]):
            cause = f"It does nothing without `{_NEEDS[each][0]}`."
            yield Mistake(f"{key}.{each}", cause, "Put both in one cue.", is_error=False)
    if cue.jump and not cue.seconds:
        cure = "Give the cue some `seconds`."
        yield Mistake(f"{key}.jump", "It takes no time, so is not seen.", cure, is_error=False)


def _timing_mistakes(shot: Shot) -> Iterator[Mistake]:
    if max(shot.ticks(1), shot.ticks(2)) > seconds(MAX_SECONDS + PAUSE_AT_END):
        cause = f"Its cues run past the limit of {MAX_SECONDS} seconds."
        yield Mistake("", cause, "Split it into two shots.")
    elif shot.seconds and any(
        each.start >= seconds(shot.seconds)
        for players in (1, 2)
        for each in shot.cues_in_order(players)
    ):
        cure = "Lengthen the shot, or leave out its `seconds`."
        yield Mistake(".seconds", "It ends before one of its cues begins.", cure, is_error=False)


def _keys_set(table: Shot | Actor | Cue, keys: tuple[str, ...]) -> list[str]:
    blank = type(table)()
    return [name for name in keys if getattr(table, name) != getattr(blank, name)]
