"""The forward model: how the pilot expects the world to go on.

It is the rules' own systems in the order of `World.step`, less what a player cannot foresee and
what cannot matter in the next second. A rollout spends nearly all its time here.
"""

from monorail.rules.buttons import SHOOT
from monorail.rules.entities import Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.flood import water
from monorail.rules.gallop import steeds
from monorail.rules.junction import buffers
from monorail.rules.props import arena
from monorail.rules.race import wrecking
from monorail.rules.rides import horse
from monorail.rules.systems import (
    bad_guy_updates,
    camera,
    couplings,
    deadline,
    demolition,
    dynamite,
    props,
    shots,
    spark,
    streaming,
    tornado,
)
from monorail.rules.systems.hero import health, movement, shooting, steam
from monorail.rules.systems.motion import paths
from monorail.rules.units import px
from monorail.rules.world import World

FOR_EVER = 10**6
# The pilot can predict an attack whose telegraph it has seen, but not the next one.
_TELEGRAPHS = EventKind.GUN_COCKED, EventKind.WOUND_UP, EventKind.STICK_LIT, EventKind.BOSS_WARNED
# While the hero is between these, from the screen's left edge, the camera need not follow him.
_CLEAR_OF_LEFT, _CLEAR_OF_RIGHT = px(128), px(480)
_LEFT_BEHIND = px(16)


def predict_step(world: World, buttons: int) -> list[Event]:
    """A step in which nobody spawns, no checkpoint is taken, and no new attack is delivered."""
    events = world.events = list[Event]()
    if world.outcome:
        return events
    world.tick += 1
    hero, known = world.heroes[0], world.next_id
    hero.pressed, hero.held = buttons & ~hero.held, buttons

    if hero.invulnerable_ticks or hero.steam:
        health.update_health(world)
        steam.lose_steam(world)
    if world.flood:
        water.update_flood(world)
    paths.move_train(world)
    movement.move_heroes(world)
    if buttons & SHOOT or hero.reload_ticks or hero.shot_buffered:
        shooting.fire_guns(world)
    props.touch_props(world)
    if not world.outcome:
        _update_all_else(world)
        _check_limits(world, hero)
    if world.next_id != known:
        world.live_bad_guys = [guy for guy in world.live_bad_guys if guy.id < known]
    for event in events:
        if event.what in _TELEGRAPHS:
            for guy in world.live_bad_guys:
                if guy.id == event.bad_guy:
                    guy.timer = FOR_EVER
    return events


def forget_loose_cars(world: World) -> None:
    """Those that the hero has left behind, with all who are on them.

    None in an arena: a boss on a loose car still fires, and still keeps the arena closed.
    """
    hero = world.heroes[0]
    if world.arena or world.is_on_loose_car(hero):
        return
    while len(world.live_cars) > 1 and not (car := world.live_cars[0]).coupled:
        movers = [mover for mover in world.live_movers if mover.index == car.index]
        if movers or car.right > hero.middle - _LEFT_BEHIND or car.index == hero.car:
            return
        world.live_bad_guys = [
            guy for guy in world.live_bad_guys if not (guy.on_ground and car.carries(guy))
        ]
        del world.live_cars[0]


def _update_all_else(world: World) -> None:
    props.update_props(world)
    if world.live_bad_guys:
        bad_guy_updates.update_bad_guys(world)
    if world.horses:
        horse.update_horses(world)
    if world.shots:
        shots.update_shots(world)
    if world.bombs:
        dynamite.update_bombs(world)
    if world.hazards:
        props.update_hazards(world)
    if world.steeds:
        steeds.update_steeds(world)
    if world.arena:
        arena.open_when_won(world)
    if world.race:
        wrecking.wreck_named_cars(world)
    if world.tornado:
        tornado.update_tornado(world)
    couplings.light_fuses(world)
    spark.run_spark(world)
    couplings.burn_fuses(world)
    demolition.blow_up_cars(world)
    buffers.meet_buffers(world)


def _check_limits(world: World, hero: Hero) -> None:
    """The screen's edges, the rails and the clock."""
    is_held = world.arena or (world.flood and world.flood.wave)
    strays = is_held or not _CLEAR_OF_LEFT < hero.middle - world.camera.left < _CLEAR_OF_RIGHT
    if strays:
        camera.follow_heroes(world)
        streaming.stream_cars(world)
    if strays or hero.vy > 0 or not world.level.classic:
        health.kill_out_of_bounds(world)
    if world.tick >= world.deadline or world.arena:
        deadline.count_down(world)
