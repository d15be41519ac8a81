"""What the bot sees round the hero in this tick. Every length here is in pixels."""

from monorail.rules import collision
from monorail.rules.entities import BadGuy, CommonState, Prop
from monorail.rules.units import px
from monorail.rules.world import World

Span = tuple[int, int]


class Senses:
    """`ahead` is a span to the right of the hero's middle, and `above` one up from his feet."""

    def __init__(self, world: World) -> None:
        self.world, self.hero = world, world.heroes[0]

    def is_near(self, x: int, y: int, ahead: Span, above: Span) -> bool:
        (nearest, furthest), (lowest, highest) = ahead, above
        across = px(nearest) < x - self.hero.middle < px(furthest)
        return across and px(lowest) < self.hero.feet - y < px(highest)

    def has_floor(self, ahead: int, drop: int = 200) -> bool:
        return collision.floor_under(self.world, self.hero, px(ahead), px(drop)) is not None

    def has_wall(self, within: int) -> bool:
        return collision.room_beside(self.world, self.hero, px(within)) < px(within)

    def bad_guys(self, kind: type[BadGuy], ahead: Span, above: Span = (-20, 20)) -> list[BadGuy]:
        return [
            guy
            for guy in self.world.live_bad_guys
            if isinstance(guy, kind)
            and guy.state is not CommonState.PANIC
            and self.is_near(guy.middle, guy.feet, ahead, above)
        ]

    def props(self, kind: type[Prop], ahead: Span, above: Span) -> list[Prop]:
        return [
            prop
            for car in self.world.carriers
            for prop in car.props
            if isinstance(prop, kind) and self.is_near(*car.position_of(prop), ahead, above)
        ]

    def sees_shot(self, within: int, above: Span) -> bool:
        """A bad guy's, from ahead."""
        return any(
            not shot.gun and shot.vx < 0 and self.is_near(shot.x, shot.y, (-8, within), above)
            for shot in self.world.shots
        )

    def sees_hazard(self, kind: str, within: int) -> bool:
        """One that is not wholly over his head."""
        return any(
            hazard.kind == kind
            and -hazard.length - px(12) < hazard.left - self.hero.middle < px(within)
            and self.hero.feet - px(24) < hazard.y
            for hazard in self.world.hazards
        )
