"""The pyramid: six men, too tall to jump and too busy to fight. Bowl them over, or bounce over."""

from dataclasses import dataclass

from monorail.rules.entities import BadGuy, CommonState, Hero, HitResult
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState


@dataclass(slots=True)
class Pyramid(BadGuy):
    thing = ThingClass(
        "pyramid",
        "Six men who bar the way and stop shots. A lion or a cannonball fells them all.",
        56,
        80,
        since_format=2,
    )
    full_health = 6
    points = 600
    can_block = True

    state: CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if not self.timer:
            self.enter(world, CommonState.IDLE)

    def meets_shot(self, direction: int) -> HitResult:
        return HitResult.BLOCK if direction and self.blocks_heroes() else HitResult.WOUND

    def blocks_heroes(self) -> bool:
        return self.state is not CommonState.PANIC
