"""Each function says whether an event, with those just before it, completes a trick."""

from monorail.feats.history import History
from monorail.rules.bad_guys.birdman import Birdman
from monorail.rules.bad_guys.shieldman import Shieldman
from monorail.rules.bosses.boss import bosses
from monorail.rules.events import Event, EventKind
from monorail.rules.gallop.steeds import STEED
from monorail.rules.props.charge import CHARGE
from monorail.rules.props.house_front import WINDOW_HALF_WIDTH
from monorail.rules.props.pin import PIN
from monorail.rules.rides.door import DOOR
from monorail.rules.rides.hook import HOOK
from monorail.rules.systems.dynamite import BLAST_RADIUS
from monorail.rules.systems.hero.steam import FULL_STEAM
from monorail.rules.systems.uncoupling import JOLT_TICKS
from monorail.rules.units import px, seconds

LONG_CHAIN = 20
STEAM_SECONDS = 15
CROWD = 5


def any_such_event(history: History, event: Event) -> bool:
    return True


def pin_drops_a_bad_guy(history: History, cut: Event) -> bool:
    return cut.source == PIN.name and cut.aboard > 0


def down_shot_drops_a_crowd(history: History, cut: Event) -> bool:
    return cut.source != PIN.name and cut.aboard >= CROWD


def stick_fells_a_bad_guy(history: History, blast: Event) -> bool:
    """A stick hurts bad guys only if a hero has shot it."""
    return px(blast.amount) == BLAST_RADIUS and bool(history.now(EventKind.BAD_GUY_DOWN))


def keg_fells_a_shieldman(history: History, blast: Event) -> bool:
    return px(blast.amount) != BLAST_RADIUS and fells_a_shieldman(history, blast)


def hit_after_a_miss(history: History, hit: Event) -> bool:
    kinds = EventKind.DOWN_SHOT_MISSED, EventKind.LANDED, EventKind.JUMPED, EventKind.RIDE_LEFT
    own = [event for _, event in history.recent(*kinds) if event.player == hit.player]
    return bool(own) and own[-1].what is EventKind.DOWN_SHOT_MISSED


def fells_a_shieldman(history: History, blow: Event) -> bool:
    return any(each.source == Shieldman.thing.name for each in history.now(EventKind.BAD_GUY_DOWN))


def long_chain(history: History, hit: Event) -> bool:
    return hit.amount >= LONG_CHAIN


def steam_stayed_full(history: History, hit: Event) -> bool:
    ticks, world = seconds(STEAM_SECONDS), history.world
    changed = history.recent(EventKind.STEAM_CHANGED, ticks=ticks)
    return world.steam == FULL_STEAM and not changed and world.tick - history.began_at >= ticks


def hit_on_a_boss(history: History, hit: Event) -> bool:
    ids = {boss.id for boss in bosses(history.world)}
    return any(each.bad_guy in ids for each in history.now(EventKind.BAD_GUY_HIT))


def felled_while_staggered(history: History, down: Event) -> bool:
    """Those on the cars that were cut fall behind the jolt, and do not count."""
    jolts = history.recent(EventKind.JOLTED, ticks=JOLT_TICKS)
    return any(down.x > jolt.x for _, jolt in jolts)


def felled_by_a_door(history: History, down: Event) -> bool:
    left = [each.source for each in history.now(EventKind.RIDE_LEFT)]
    return DOOR.name in left or _is_riding(history, DOOR.name)


def two_felled_in_one_swing(history: History, down: Event) -> bool:
    past = history.recent(EventKind.BAD_GUY_DOWN, EventKind.RIDE_TAKEN)
    last_two = [event.what for _, event in past[-2:]]
    return _is_riding(history, HOOK.name) and last_two == [EventKind.BAD_GUY_DOWN] * 2


def two_felled_by_one_slug(history: History, down: Event) -> bool:
    kinds = EventKind.FIRED, EventKind.BAD_GUY_DOWN, EventKind.EXPLODED, EventKind.DOWN_SHOT_HIT
    past = [event for _, event in history.recent(*kinds, ticks=seconds(1))[-3:]]
    in_order = [each.what for each in past] == [EventKind.FIRED, *[EventKind.BAD_GUY_DOWN] * 2]
    return in_order and past[0].source == "rifle"


def birdman_felled_from_below(history: History, down: Event) -> bool:
    return down.source == Birdman.thing.name and down.facing == 0


def bounced_into_the_saddle(history: History, taken: Event) -> bool:
    kinds = EventKind.DOWN_SHOT_HIT, EventKind.LANDED, EventKind.JUMPED
    own = [event for _, event in history.recent(*kinds) if event.player == taken.player]
    return taken.source == STEED.name and bool(own) and own[-1].what is EventKind.DOWN_SHOT_HIT


def thrown_unhurt_by_a_car(history: History, thrown: Event) -> bool:
    unhurt = not history.now(EventKind.HERO_HIT)
    return unhurt and thrown.source != CHARGE.name and bool(history.now(EventKind.BLEW_UP))


def stood_in_the_window(history: History, toppled: Event) -> bool:
    return any(
        abs(hero.middle - px(toppled.x)) <= WINDOW_HALF_WIDTH and hero.y == toppled.y
        for hero in history.world.living_heroes
    )


def rescued_in_a_chain(history: History, rescue: Event) -> bool:
    heroes = history.world.living_heroes
    return min(heroes, key=lambda hero: abs(hero.x - rescue.x)).chain > 0


def never_fired(history: History, braked: Event) -> bool:
    return not history.has_fired


def _is_riding(history: History, kind: str) -> bool:
    return any(hero.ride and hero.ride.kind == kind for hero in history.world.living_heroes)
