"""Joins triggers, switches and bosses to what they name, by tags that depend on no id or order."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from monorail.rules.bosses.boss import CUE_DELAY
from monorail.rules.level.classes import THINGS
from monorail.rules.level.plan import Tags
from monorail.rules.props.triggers import DELAY, TARGET
from monorail.tiled import limits
from monorail.tiled.build.cars import CarLayout
from monorail.tiled.build.map_car import MapCar
from monorail.tiled.build.references import ObjectIndex, describe
from monorail.tiled.build.things import PlacedThing, cues_of_class
from monorail.tiled.parsed_map import CAR, MOVER
from monorail.tiled.problems import ProblemReport, ReadError

LEAST_DELAY = 0.4  # seconds of warning that a floor owes whoever stands on it

# Senders and receivers are both known by their index in a list of every thing, car and mover.
_Member = PlacedThing | MapCar
_Links = dict[int, list[int]]  # from each sender to its receivers


def join_targets(
    things: list[PlacedThing],
    layout: CarLayout,
    index: ObjectIndex,
    endless: bool,
    report: ProblemReport,
) -> list[PlacedThing]:
    """Returns the things with their tags and targets. Cars and movers get theirs in place."""
    senders = {n: thing for n, thing in enumerate(things) if thing.target}
    members: list[_Member] = [*things, *layout.cars, *layout.movers.all]
    cues_of: dict[int, range] = {}  # each cue of a boss or a signal is a sender of its own
    for n, thing in enumerate(things):
        if any(thing.cues):
            cues_of[n] = range(len(members), len(members) + len(thing.cues))
            for cue in _cue_senders(thing):
                senders[len(members)] = cue
                members.append(cue)
    if not senders:
        return things
    locomotive = layout.cars[-1] if layout.cars and not endless else None
    finder = _ReceiverFinder(members, index, locomotive, report)
    links = {n: finder.receivers_of(sender) for n, sender in senders.items()}
    for n, sender in senders.items():
        receivers = [members[each] for each in links[n]]
        _warn_if_sudden(sender, receivers, report)
        if endless and any(_car_of(each) is not _car_of(sender) for each in receivers):
            cause = f"This {sender.spawn.kind} names something on another car."
            cure = "In an endless library a signal stays on its own car: put both on one."
            report.warn(sender.location, cause, cure)
    _warn_of_loop(links, senders, report)

    tags = _number_receivers(links, members)
    for n, tag in tags.items():
        if isinstance(receiver := members[n], MapCar):
            receiver.tags = (tag,)
    joined = list(things)

    def targets_of(*numbers: int) -> Tags:
        return tuple(sorted({tags[each] for n in numbers for each in links.get(n, ())}))

    for n in (senders.keys() | cues_of.keys() | tags.keys()) & set(range(len(things))):
        spawn = replace(
            things[n].spawn,
            tags=(tags[n],) if n in tags else (),
            targets=targets_of(n, *cues_of.get(n, ())),
            cues=tuple(map(targets_of, cues_of.get(n, ()))),
        )
        joined[n] = things[n]._replace(spawn=spawn)
    return joined


def _cue_senders(thing: PlacedThing) -> Iterator[PlacedThing]:
    for cue, target in zip(cues_of_class(THINGS[thing.spawn.kind]), thing.cues, strict=True):
        spawn = replace(thing.spawn, properties=((DELAY.name, CUE_DELAY), ("cue", cue.name)))
        yield thing._replace(spawn=spawn, number=None, target=target)


class _ReceiverFinder:
    def __init__(
        self,
        members: list[_Member],
        index: ObjectIndex,
        locomotive: MapCar | None,
        report: ProblemReport,
    ) -> None:
        self._index, self._report = index, report
        self._counter = limits.LimitCounter()
        self._had_errors = report.failed  # so a path may be missing, or a thing not placed
        self._startable = {
            member.number: n for n, member in enumerate(members) if _can_start(member, locomotive)
        }

    def receivers_of(self, sender: PlacedThing) -> list[int]:
        receivers: set[int] = set()
        what = str(dict(sender.spawn.properties).get("cue", TARGET.name))
        for text in self._index.split(sender.target):
            with self._report.catching(sender.location):
                receivers.update(self._named(what, text))
        return sorted(receivers)

    def _named(self, name: str, text: str) -> Iterator[int]:
        """Objects that cannot be started may share a name with one that can, as its path may."""
        numbers = self._index.find(name, text)
        self._counter.add(limits.TARGETS, len(numbers))
        startable = [self._startable[each] for each in numbers if each in self._startable]
        if numbers and not (startable or self._had_errors):
            kind = self._index.objects[numbers[0]].kind
            what = {
                MOVER: "a mover with no path",
                CAR: "the locomotive, which has no path and is never cut loose",
            }.get(kind, f"of the class {kind}" if kind else "an object with no class")
            cause = f"Its {name}, {describe(text)}, cannot be started: it is {what}."
            cure = "Name a mover with a path, a car, or a thing that takes a signal."
            raise ReadError(cause, cure)
        return iter(startable)


def _can_start(member: _Member, locomotive: MapCar | None) -> bool:
    if isinstance(member, PlacedThing):
        return THINGS[member.spawn.kind].takes_signal
    return bool(member.path) or not (member.is_mover or member is locomotive)


def _car_of(member: _Member) -> MapCar | None:
    return (member.car if isinstance(member, PlacedThing) else member).train_car


def _warn_if_sudden(sender: PlacedThing, receivers: list[_Member], report: ProblemReport) -> None:
    delay = float(DELAY.read(sender.spawn.properties))
    for each in receivers if delay < LEAST_DELAY else ():
        if isinstance(each, MapCar) and each.path and any(each.terrain.boxes):
            cause = (
                f"This {sender.spawn.kind}'s delay is {delay:g} s, so the {each.kind} that is "
                f"object {each.location.object_id} moves with no sign that it will."
            )
            report.warn(sender.location, cause, f"Make its delay at least {LEAST_DELAY:g}.")
            return


def _warn_of_loop(links: _Links, senders: dict[int, PlacedThing], report: ProblemReport) -> None:
    try:
        TopologicalSorter(links).prepare()
    except CycleError as error:
        first, *others = (senders[n] for n in error.args[1][:-1])
        ids = ", ".join(str(each.location.object_id) for each in others[:5])
        way = f", in a loop through object {ids}" if others else ", in a loop"
        cause = f"This {first.spawn.kind} names itself{way}."
        report.warn(first.location, cause, "Each fires only once: take one out of the loop.")


def _number_receivers(links: _Links, members: list[_Member]) -> dict[int, int]:
    """Receivers that have the same senders share a tag. Tags are in order of place."""
    senders_of: dict[int, list[int]] = defaultdict(list)
    for sender, receivers in links.items():
        for receiver in receivers:
            senders_of[receiver].append(sender)
    groups: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for receiver, senders in senders_of.items():
        groups[tuple(senders)].append(receiver)

    # Twins in one place are told apart by what they name.
    places = {n: _place_of(members[n]) for n in links.keys() | senders_of.keys()}
    keys = {
        n: (place, sorted(places[to] for to in links.get(n, ()))) for n, place in places.items()
    }
    ordered = sorted(
        groups.items(), key=lambda group: [sorted(keys[n] for n in part) for part in group]
    )
    return {n: tag for tag, (_, receivers) in enumerate(ordered, 1) for n in receivers}


def _place_of(member: _Member) -> tuple[int, int, str]:
    """Where and what it is, as far as that changes play."""
    if isinstance(member, MapCar):
        return member.left, member.top, f"{member.kind} {member.right} {member.bottom}"
    spawn = member.spawn
    return member.car.left + spawn.x, member.car.top + spawn.y, f"{spawn.kind} {spawn.properties}"
