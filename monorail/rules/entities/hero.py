"""A player's character. What he can do is in systems/hero/."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from monorail.rules.entities.body import NEVER, Body
from monorail.rules.guns import REVOLVER
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome

if TYPE_CHECKING:
    from monorail.rules.state import WorldState

HERO = ThingClass("hero", "Where the ride starts.", 12, 28)
MAX_HEARTS = 3


@dataclass(frozen=True, slots=True)
class HeroRide:
    """What moves a hero in place of his legs. Each is in rides/, and changes by being replaced."""

    kind: ClassVar[str]
    outside: ClassVar[bool] = False  # he is in front of the cars, where no wall or floor meets him
    hidden: ClassVar[bool] = False  # he is behind the walls, where nothing touches or hurts him
    is_foothold: ClassVar[bool] = False  # for the pilot, a jump ends here
    survives_a_push: ClassVar[bool] = False  # from a wall that moves

    since: int  # the tick when he took it

    def update(self, world: WorldState, hero: Hero) -> None:
        """One tick of his buttons and his movement."""
        raise NotImplementedError

    def fire(self, world: WorldState, hero: Hero) -> bool:
        """Fire its own gun in place of his. False if it has none."""
        return False

    def camera_corner(self, world: WorldState) -> tuple[int, int] | None:
        """Where it wants the screen's top left corner. None leaves that to the camera."""
        return None

    def hides_hero(self, tick: int) -> bool:
        """Whether he is out of sight inside it."""
        return False

    def is_upside_down(self) -> bool:
        return False

    def shields(self, hero: Hero, direction: int) -> bool:
        """Whether it stops a shot that flies in this direction."""
        return False


@dataclass(slots=True)
class Hero(Body):
    player: int = 0
    hearts: int = MAX_HEARTS
    gun: str = REVOLVER
    death: Outcome | None = None  # how he died
    held: int = 0  # Buttons, as plain bits
    pressed: int = 0  # those of them that went down this tick
    ducking: bool = False
    aiming_up: bool = False
    was_on_loose_car: bool = False  # until he has been paid for the leap back
    shot_buffered: bool = False  # a press of Shoot is waiting for the gun to reload
    steam: int = 0  # notches; the same for both heroes
    loaded: bool = True  # a down-shot that misses would still lift him
    chain: int = 0  # down-shot hits since he last stood on anything
    launched: bool = False  # something threw him, so letting go of Jump does not cut his arc short
    down_shot_at: int = NEVER  # the tick when he last tried one
    blast_proof_until: int = 0  # a tick, soon after a blast has thrown him
    ride: HeroRide | None = None
    # The speed of the floor that he last stood or bounced on, which he keeps in the air.
    drift: int = 0
    lift: int = 0
    stood_at: tuple[int, int] | None = None  # where an assist returns him after a fall
    # Kept only in a flood.
    apex: int = 1 << 30  # the highest y of his feet since he left a floor or the water
    skips: int = 0  # down-shots off the water since then, or since he last hit anything else
    wet_ticks: int = 0  # since he fell in, unless he has got out onto a floor
    knockback: int = 0  # a speed, which decays after a hit
    # Countdowns, in ticks.
    coyote_ticks: int = 0  # a jump still works though the ground is gone
    jump_buffer_ticks: int = 0  # a press of Jump is remembered
    pause_ticks: int = 0  # he ignores a direction that is still held from before a fall
    reload_ticks: int = 0
    invulnerable_ticks: int = 0
