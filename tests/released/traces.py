"""What a ride shows through the public interface, summed up once a second."""

import zlib
from collections import Counter

from monorail import World

# Later releases may add kinds of event, so a trace holds only these.
EVENTS = frozenset(
    """
    JUMPED LANDED FIRED RICOCHET HERO_HIT HERO_DOWN REJOINED GUN_COCKED BAD_GUY_FIRED ROARED
    WOUND_UP PUNCHED BAD_GUY_HIT BAD_GUY_DOWN AMBUSHED STICK_LIT THREW RODE_UP BOARDED SABOTAGED
    ARENA_ENTERED BOSS_WARNED BOSS_ENRAGED BOSS_DOWN CRATE_HIT CRATE_BROKE KEG_LIT EXPLODED
    BEAM_AHEAD SPOUT_AHEAD TUNNEL_AHEAD GUST_AHEAD FUSE_WARNING CUT_LOOSE WRECKED PIN_TRIPPED LEAPT
    LOOTED HEALED ARMED ALARM BRAKED CRASHED
    """.split()  # noqa: SIM905
)
PARTS = ("heroes", "cars", "bad_guys", "score", "events")


def trace(level, replay):
    """The totals, and a line for each second: its last tick and a CRC of each of PARTS."""
    world = World(level, seed=replay.seed, players=len(replay.inputs[0]))
    seconds, sums, counts = [], [0] * len(PARTS), Counter()
    for tick, buttons in enumerate(replay.inputs, 1):
        events = [event for event in world.step(*buttons) if event.what.name in EVENTS]
        counts.update(event.what.name for event in events)
        parts = _parts(world, events)
        sums = [zlib.crc32(repr(part).encode(), crc) for part, crc in zip(parts, sums, strict=True)]
        if tick % 60 == 0 or tick == len(replay.inputs):
            seconds.append(" ".join([str(world.tick), *(f"{crc:08x}" for crc in sums)]))
            sums = [0] * len(PARTS)
    totals = {
        "ticks": world.tick,
        "outcome": _name(world.outcome),
        "score": world.score,
        "hearts": [hero.hearts for hero in world.heroes],
        "events": dict(sorted(counts.items())),
    }
    return {"totals": totals, "seconds": seconds}


def first_difference(was, now):
    for old, new in zip(was["seconds"], now["seconds"], strict=True):
        if old != new:
            pairs = zip(("tick", *PARTS), old.split(), new.split(), strict=True)
            parts = ", ".join(part for part, one, other in pairs if one != other)
            return f"{parts} first differ in the second that ends at tick {old.split()[0]}"
    return None


def _parts(world, events):
    return (
        [(float(h.x), float(h.y), int(h.hearts), bool(h.on_ground)) for h in world.heroes],
        [(float(car.x), bool(car.coupled)) for car in world.cars],
        [(float(guy.x), float(guy.y)) for guy in world.bad_guys],
        (world.tick, world.score, _name(world.outcome)),
        [
            (e.what.name, *map(float, (e.x, e.y, e.facing, e.who, e.amount)), _name(e.cause))
            for e in events
        ],
    )


def _name(outcome):
    return None if outcome is None else outcome.name
