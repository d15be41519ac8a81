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
    EventKind.BLEW_UP: (0.9, 400),
    EventKind.BOSS_DOWN: (1.0, 700),
    EventKind.LEAPT: (0.5, 100),
    EventKind.HERO_DOWN: (1.0, 400),
    EventKind.BRAKED: (0.6, 2500),
    EventKind.CRASHED: (1.0, 1200),
    EventKind.JOLTED: (0.8, 300),
    EventKind.MOVER_WARNED: (0.2, 250),
    EventKind.MOVER_LANDED: (0.9, 350),
    EventKind.CHECKPOINT: (0.2, 90),
}
# With two players, only the one that it happened to feels these.
OWN_RUMBLES = {
    EventKind.HERO_HIT: (0.9, 220),
    EventKind.DOWN_SHOT_MISSED: (0.3, 60),
    EventKind.DOWN_SHOT_HIT: (0.5, 90),
    EventKind.DOWN_SHOT_GLANCED: (0.4, 140),
    EventKind.DOWN_SHOT_CLICKED: (0.12, 30),
    EventKind.SPRUNG: (0.45, 120),
    EventKind.THROWN: (0.7, 180),
    EventKind.RIDE_TAKEN: (0.35, 70),
    EventKind.SET_DOWN: (0.3, 80),
}
STRENGTH_PER_LINK, LINKS_FELT = 0.08, 5  # of a chain of down-shots


def rumble_pads(controls: Controls, world: World, events: Iterable[Event]) -> None:
    """A pad plays only its latest rumble, so of those in one tick the strongest is sent last."""
    felt = (event for event in events if event.what in RUMBLES or event.what in OWN_RUMBLES)
    for event in sorted(felt, key=_rumble_of):
        one_player_only = event.what in OWN_RUMBLES and len(world.heroes) > 1
        controls.rumble(*_rumble_of(event), event.player if one_player_only else None)


def _rumble_of(event: Event) -> tuple[float, int]:
    strength, milliseconds = RUMBLES.get(event.what) or OWN_RUMBLES[event.what]
    if event.what is EventKind.DOWN_SHOT_HIT:
        strength += STRENGTH_PER_LINK * (min(event.amount, LINKS_FELT) - 1)
    return strength, milliseconds
