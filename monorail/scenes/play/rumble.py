"""Gamepad rumble: how hard and how long a pad shakes at each event of a ride."""

from collections.abc import Iterable

from monorail.controls import Controls
from monorail.rules.events import Event, EventKind
from monorail.rules.world import World

# Strength, and milliseconds.
RUMBLES = {
    EventKind.BAD_GUY_DOWN: (0.25, 60),
    EventKind.FUSE_WARNING: (0.15, 50),
    EventKind.CUT_LOOSE: (0.6, 200),
    EventKind.EXPLODED: (0.7, 200),
    EventKind.BOSS_DOWN: (1.0, 700),
    EventKind.LEAPT: (0.5, 100),
    EventKind.HERO_HIT: (0.9, 220),
    EventKind.HERO_DOWN: (1.0, 400),
    EventKind.BRAKED: (0.6, 2500),
    EventKind.CRASHED: (1.0, 1200),
}


def rumble_pads(controls: Controls, world: World, events: Iterable[Event]) -> None:
    """Every pad shakes, except that with two players a hit shakes only that player's."""
    for event in events:
        if event.what in RUMBLES:
            one_player_only = event.what is EventKind.HERO_HIT and len(world.heroes) > 1
            controls.rumble(*RUMBLES[event.what], event.player if one_player_only else None)
