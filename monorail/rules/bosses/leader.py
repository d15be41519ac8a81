"""The gang's leader, a duellist. Shots glance off him, except as he reloads or lands.

From the second phase he whistles up beams and spouts, and in the third he throws dynamite too.
"""

from monorail.rules.bad_guys.breed import Breed, Contact, become, face
from monorail.rules.bad_guys.footwork import way_is_clear
from monorail.rules.bombs import lob
from monorail.rules.bosses import repertoire, vaulting
from monorail.rules.bosses.repertoire import level_of, quarry
from monorail.rules.bosses.volleys import Volley, keep_firing, take_aim
from monorail.rules.entities import BadGuy, Hazard, Hero
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.things import BEAM, SPOUT
from monorail.rules.trackside import summon
from monorail.rules.units import LAND_SPEED, px, px_per_second, seconds

HEALTH, POINTS = 48, 10_000
THRESHOLDS = (34, 18)
BARREL = px(24)
STALKING_SPEED, STALKS_TO = px_per_second(45), px(150)
HOP = impulse_for(40)
DODGES_WITHIN = 14 * LAND_SPEED
SECOND_STICK = px(64)  # behind the hero, to drive him towards the gun

RELOAD, VAULT, TOSS = "reload", "crouch", "windup"  # named for the states that they begin with
TICKS = {
    "stalk": seconds(1.2),
    RELOAD: seconds(1.35),
    VAULT: seconds(0.4),
    "land": seconds(0.9),
    "whistle": seconds(0.85),
    TOSS: seconds(0.5),
    "throw": seconds(0.25),
    "reel": seconds(0.8),
    "kneel": seconds(1.2),
    "doomed": seconds(0.6),
    "gone": seconds(1.8),
}
_TELLS = {TOSS: EventKind.STICK_LIT, VAULT: EventKind.WOUND_UP}
_DEATH = ("reel", "kneel", "doomed", "gone")

_HIGH, _LOW = Volley("high", 6, 0.6, 200), Volley("low", 2, 0.6, 200)
_SNAP_HIGH, _SNAP_LOW = Volley("high", 6, 0.45, 230), Volley("low", 3, 0.5, 230)
PHASES: tuple[tuple[Volley | str, ...], ...] = (
    (_HIGH, _LOW, RELOAD, VAULT, _LOW, _LOW, _HIGH, RELOAD, VAULT),
    (
        *(BEAM.name, RELOAD, _LOW, _HIGH, _LOW, VAULT),
        *(SPOUT.name, RELOAD, _HIGH, _LOW, _HIGH, VAULT),
    ),
    (
        *(TOSS, VAULT, _SNAP_LOW, _SNAP_HIGH, _SNAP_LOW, RELOAD),
        *(SPOUT.name, BEAM.name, VAULT, _SNAP_HIGH, _SNAP_LOW, RELOAD),
        *(BEAM.name, TOSS, VAULT, _SNAP_LOW, _SNAP_LOW, RELOAD),
    ),
)


def think(world: WorldState, guy: BadGuy, nearest: Hero) -> None:
    if not guy.on_ground:
        return
    guy.vx = 0
    if guy.state in _DEATH:
        _die(world, guy)
    elif not guy.health:
        repertoire.concede(world, guy, "reel", TICKS["reel"])
    elif repertoire.is_due_a_phase(guy, THRESHOLDS):
        repertoire.enrage(world, guy)
    elif guy.state == "vault":
        face(guy, nearest)
        _begin(world, guy, "land")
    elif world.is_adrift(guy):
        _vault(world, guy)
    elif hazard := _hazard_upon_him(world, guy):
        become(world, guy, "duck" if hazard.kind == BEAM.name else "hop")
        guy.vy = -HOP if guy.state == "hop" else 0
    else:
        trick = repertoire.current(guy, PHASES)
        if isinstance(trick, Volley) and guy.state.startswith(("aim", "fire")):
            keep_firing(world, guy, quarry(world, guy), trick, BARREL)
        elif guy.state == "stalk" and abs(nearest.middle - guy.middle) > STALKS_TO:
            face(guy, nearest)
            guy.vx = guy.facing * STALKING_SPEED * way_is_clear(world, guy)
        if not guy.timer:
            guy.vx = 0
            _carry_on(world, guy)


def _carry_on(world: WorldState, guy: BadGuy) -> None:
    hero = quarry(world, guy)
    if not world.camera.sees(guy):
        become(world, guy, "idle")
    elif guy.state == "idle":
        _begin(world, guy, "stalk")
    elif guy.state == VAULT:
        _vault(world, guy)
    elif guy.state == TOSS:
        for beyond in (0, guy.facing * SECOND_STICK):
            lob(world, guy, hero.middle + beyond, level_of(world, hero, guy.feet))
        _begin(world, guy, "throw")
    else:
        _begin_next_trick(world, guy)


def _begin_next_trick(world: WorldState, guy: BadGuy) -> None:
    trick = repertoire.take_up_next(guy, PHASES)
    hero = quarry(world, guy)
    face(guy, hero)
    if (isinstance(trick, Volley) or trick == VAULT) and _line_is_busy(world, guy):
        guy.done -= 1  # a low volley under a beam would leave no way out
        become(world, guy, "stalk")
    elif isinstance(trick, Volley):
        take_aim(world, guy, hero, trick)
    elif trick in (BEAM.name, SPOUT.name):
        # At the highest hero's level, so that ducking saves everybody from a beam.
        summon(world, trick, min(level_of(world, each, guy.feet) for each in world.standing))
        _begin(world, guy, "whistle")
        world.report_of(guy, EventKind.BOSS_WARNED)
    else:
        _begin(world, guy, trick)
        if trick in _TELLS:
            world.report_of(guy, _TELLS[trick])


def _begin(world: WorldState, guy: BadGuy, state: str) -> None:
    become(world, guy, state, TICKS[state])


def _vault(world: WorldState, guy: BadGuy) -> None:
    guy.vx, guy.vy = vaulting.best_vault(world, guy, quarry(world, guy)), -vaulting.IMPULSE
    become(world, guy, "vault")
    world.report_of(guy, EventKind.PUNCHED)


def _sweepers(world: WorldState) -> list[Hazard]:
    return [hazard for hazard in world.hazards if hazard.kind in (BEAM.name, SPOUT.name)]


def _hazard_upon_him(world: WorldState, guy: BadGuy) -> Hazard | None:
    for hazard in _sweepers(world):
        if -hazard.length - px(24) < hazard.left - guy.middle < DODGES_WITHIN:
            return hazard
    return None


def _line_is_busy(world: WorldState, guy: BadGuy) -> bool:
    rearmost = min(guy.middle, *(hero.middle for hero in world.standing))
    return any(hazard.left + hazard.length > rearmost for hazard in _sweepers(world))


def _die(world: WorldState, guy: BadGuy) -> None:
    """He reels, kneels, lights a last stick for the hero, and holds on to it too long."""
    if guy.state in ("doomed", "gone"):
        repertoire.bow_out(world, guy, POINTS, TICKS["gone"])
    elif guy.state == "reel" and not guy.timer:
        _begin(world, guy, "kneel")
        world.report_of(guy, EventKind.STICK_LIT)
    elif not guy.timer:
        _begin(world, guy, "doomed")


def meets_shot(guy: BadGuy, direction: int) -> Contact:
    """Never from below, or a hero could finish him from the shelter of the cab."""
    return repertoire.open_if(guy, direction != 0 and guy.state in (RELOAD, "land"))


LEADER = Breed(
    ThingClass("leader", "Boss. Fans volleys, vaults, and whistles up beams and spouts.", 16, 42),
    health=HEALTH,
    points=POINTS,
    think=think,
    meets_shot=meets_shot,
    bars_the_way=lambda guy: guy.on_ground and guy.health > 0,
    flinches=False,
    boss=True,
    vantage=lambda world, guy: repertoire.within(guy, repertoire.PISTOL_RANGE),
)
