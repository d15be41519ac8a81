"""Moves the hero along a train that has no proof, by placing him on its roofs before each tick."""

from monorail.rules.assists import Assists
from monorail.rules.buttons import Buttons
from monorail.rules.hazards.tunnel import TUNNEL, ceiling_of
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.scenes.play.attempt import RideOptions
from tools.automation.scripts import Script
from tools.benchmark.scripted_game import ScriptedGame

ASSISTS = Assists(keep_hearts=True, auto_fire=True)
BUTTONS = Buttons.RIGHT | Buttons.SHOOT
SPEED = px(3)  # a tick, which is a little faster than he runs
PORTAL_MARGIN = px(48)  # a tunnel's portal kills, whatever the assists


class HeroMover:
    """The hero still runs, fires and is hit. Only his position is overridden."""

    def __init__(self, world: World) -> None:
        hero = world.heroes[0]
        self._world, self._start, self._feet = world, hero.middle, hero.feet

    def move(self) -> None:
        world, hero = self._world, self._world.heroes[0]
        if world.outcome:
            raise RuntimeError(f"the ride ended on tick {world.tick}: {world.outcome}")
        hero.middle = self._start + SPEED * world.tick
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
            and hazard.left - PORTAL_MARGIN
            < hero.middle
            < hazard.left + hazard.length + PORTAL_MARGIN
        ]
        hero.feet, hero.vy = max([self._feet, *under_tunnels]), 0


def ride_with_mover(driver: ScriptedGame, options: RideOptions, ticks: int) -> Script:
    driver.game.settings.assists = ASSISTS
    yield from driver.start_ride(options)
    mover = HeroMover(driver.world)
    driver.hold_buttons(BUTTONS)
    while driver.world.tick < ticks:
        mover.move()
        yield
