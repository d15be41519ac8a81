"""Gets the hero along a train that has no proof, by carrying him over its roofs."""

from monorail.rules.assists import Assists
from monorail.rules.buttons import Buttons
from monorail.rules.hazards.tunnel import TUNNEL, ceiling_of
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.scenes.play.attempt import RideOptions
from tools.benchmark.scripted_game import Script, Sitting

ASSISTS = Assists(keep_hearts=True, auto_fire=True)
BUTTONS = Buttons.RIGHT | Buttons.SHOOT
STRIDE = px(3)  # a tick, which is a little faster than he runs
BERTH = px(48)  # that he gives a tunnel's portal, which kills whatever the assists


class Porter:
    """The hero still runs, fires and is hit. He is only put back on course before each tick."""

    def __init__(self, world: World) -> None:
        hero = world.heroes[0]
        self._world, self._start, self._feet = world, hero.middle, hero.feet

    def carry(self) -> None:
        world, hero = self._world, self._world.heroes[0]
        if world.outcome:
            raise RuntimeError(f"the ride ended on tick {world.tick}: {world.outcome}")
        hero.middle = self._start + STRIDE * world.tick
        left, right = hero.middle - 2 * hero.half_width, hero.middle + 2 * hero.half_width
        roofs = [
            car.top + box.top
            for car in world.live_cars
            for box in (*car.terrain.solids, *car.terrain.platforms)
            if car.left + box.left < right and car.left + box.right > left
        ]
        self._feet = min(roofs, default=self._feet)  # over a gap he keeps his height
        under_tunnels = [
            ceiling_of(hazard) + hero.height
            for hazard in world.hazards
            if hazard.kind == TUNNEL.name
            and hazard.left - BERTH < hero.middle < hazard.left + hazard.length + BERTH
        ]
        hero.feet, hero.vy = max([self._feet, *under_tunnels]), 0


def carried(sitting: Sitting, ticket: RideOptions, ticks: int) -> Script:
    sitting.game.settings.assists = ASSISTS
    yield from sitting.board(ticket)
    porter = Porter(sitting.world)
    sitting.hold_buttons(BUTTONS)
    while sitting.world.tick < ticks:
        porter.carry()
        yield
