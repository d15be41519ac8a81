"""What each event looks like."""

import math

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bad_guys.dynamiter import Dynamiter
from monorail.rules.bad_guys.gunman import MUZZLES, Aim, Gunman
from monorail.rules.bad_guys.lurker import HIDES_IN, Lurker
from monorail.rules.bad_guys.rider import MUZZLE as RIDERS_MUZZLE
from monorail.rules.bad_guys.rider import Rider
from monorail.rules.bad_guys.shieldman import Shieldman
from monorail.rules.bosses.leader import Leader
from monorail.rules.entities import BadGuy
from monorail.rules.events import Event, EventKind
from monorail.rules.guns import REVOLVER
from monorail.rules.outcome import Outcome
from monorail.rules.systems.couplings import coupling_ahead
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World
from monorail.view.actors import heroes
from monorail.view.actors.bad_guys import row_of
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import BURST, CASING, GLASS, SPARKS, SPLINTERS, Particles
from monorail.view.scenery.scrolling import TrackScroll
from monorail.view.train.cars import is_fuse_warning

CHEST = 18
SADDLE = 28  # how far a rider sits above his horse's hooves
LONG_BARREL = 5  # how much further than a revolver's it reaches
STRUCK_TICKS = 6  # the beaten hold their hurt pose for this long before they are thrown
HARD_LANDING = 250  # pixels a second
SHAKES = {
    EventKind.BAD_GUY_DOWN: 2.0,
    EventKind.HERO_HIT: 5.0,
    EventKind.CUT_LOOSE: 4.0,
    EventKind.EXPLODED: 6.0,
    EventKind.CRATE_BROKE: 2.0,
    EventKind.BOSS_ENRAGED: 7.0,
    EventKind.BOSS_DOWN: 10.0,
    EventKind.BRAKED: 5.0,
}
# A burst where it happened: its row, and how far above the event's point.
BURSTS = {
    EventKind.JUMPED: ("step", 0),
    EventKind.RICOCHET: ("ricochet", 0),
    EventKind.BOSS_WARNED: ("glint", 40),
    EventKind.AMBUSHED: ("dust", 0),
    EventKind.CRATE_BROKE: ("blast", 16),
    EventKind.ARMED: ("sparkle", 6),
    EventKind.CUT_LOOSE: ("blast", 0),
    EventKind.PIN_TRIPPED: ("hit", CHEST),
    EventKind.HERO_HIT: ("wound", CHEST),
    EventKind.LOOTED: ("sparkle", 6),
    EventKind.HEALED: ("sparkle", 6),
    EventKind.REJOINED: ("sparkle", CHEST),
}
BLOWS = (EventKind.BAD_GUY_HIT, EventKind.BAD_GUY_DOWN)
STANDS_HIS_GROUND = (Gunman.thing.name, Dynamiter.thing.name)
STAR_ASIDE = 13  # towards where a blow came from, so that its star does not hide the wince
STAR_ROOM = 22  # with a hero nearer than this, it goes to the other side
# Specks where it happened: their kind, how many, and how far above the event's point.
SPRAYS = {
    EventKind.RICOCHET: (SPARKS, 4, 0),
    EventKind.BAD_GUY_HIT: (BURST, 6, CHEST),
    EventKind.BAD_GUY_DOWN: (BURST, 14, CHEST),
    EventKind.HERO_HIT: (BURST, 26, CHEST),
    EventKind.FUSE_WARNING: (SPARKS, 16, 0),
    EventKind.CUT_LOOSE: (SPLINTERS, 50, 0),
    EventKind.AMBUSHED: (SPLINTERS, 10, 0),
    EventKind.LEAPT: (BURST, 24, 8),
    EventKind.STICK_LIT: (SPARKS, 8, 30),
    EventKind.KEG_LIT: (SPARKS, 14, 22),
    EventKind.SABOTAGED: (SPARKS, 30, 0),
    EventKind.CRATE_HIT: (SPLINTERS, 8, CHEST),
    EventKind.CRATE_BROKE: (SPLINTERS, 50, CHEST),
    EventKind.EXPLODED: (SPLINTERS, 60, 0),
    EventKind.BOSS_ENRAGED: (BURST, 40, 30),
    EventKind.BOSS_DOWN: (BURST, 90, 30),
}


class Effects:
    def __init__(self) -> None:
        self.particles = Particles()
        self.effect_sprites = EffectSprites()
        self.shake = (0, 0)
        self._tremor = 0.0
        self._gang: dict[int, BadGuy] = {}  # the dead are gone from the world by the time we hear
        self._facings: dict[int, int] = {}
        self._swing = 0

    def update(self, world: World, events: list[Event], scroll: TrackScroll) -> None:
        self.particles.update(scroll.pace, world.level.rails)
        self.effect_sprites.update(scroll, world.level.rails)
        for event in events:
            self._stage(world, event)
            seen = self._raised_to_the_saddle(world, event)
            self._mark(world, seen)
            self._announce(world, seen)
        self._gang = {guy.id: guy for guy in world.live_bad_guys}
        self._scuff_turning_heels(world)
        self._throw_sparks(world, scroll)
        # Sideways only: jumping up and down, a striped car would flicker.
        self._swing += 1
        self.shake = round(self._tremor * math.cos(self._swing * 1.9)), 0
        self._tremor *= 0.86

    def kick_up_dust(self, x: float, y: float, facing: int) -> None:
        self.effect_sprites.add(
            EffectSprite("bursts", "step", x - 4 * facing, y, facing=facing, wind=0.02)
        )

    def _scuff_turning_heels(self, world: World) -> None:
        for guy in world.live_bad_guys:
            turned = self._facings.get(guy.id, guy.facing) != guy.facing
            if turned and guy.on_ground and guy.kind in STANDS_HIS_GROUND:
                for side in (-1, 1):
                    self.kick_up_dust(guy.x - 4 * side, guy.y, side)
        self._facings = {guy.id: guy.facing for guy in world.live_bad_guys}

    def _raised_to_the_saddle(self, world: World, event: Event) -> Event:
        """The rules report a rider by his horse's hooves, but it is the man who is hit."""
        what, _, y, _, who, *_ = event
        guy = self._gang.get(who) if what is EventKind.BAD_GUY_DOWN else None
        mounted = guy and _is_mounted(guy, y, world.level.rails)
        return event._replace(y=y - SADDLE) if mounted else event

    def _mark(self, world: World, event: Event) -> None:
        what, x, y, facing, who, *_ = event
        self._tremor = max(self._tremor, SHAKES.get(what, 0))
        if what in BURSTS:
            row, up = BURSTS[what]
            self.effect_sprites.add(EffectSprite("bursts", row, x, y - up, facing=facing))
        if what in BLOWS:
            self.effect_sprites.add(_star(world, x, y, facing))
        if what in SPRAYS:
            kind, count, up = SPRAYS[what]
            self.particles.spray(kind, x, y - up, count)
        boss = self._gang.get(who) if what is EventKind.BOSS_ENRAGED else None
        if boss and boss.kind != Leader.thing.name:  # the others have wood to lose
            self.particles.spray(SPLINTERS, x, y - 30, 60)

    def _stage(self, world: World, event: Event) -> None:
        what, x, y, facing, amount = event[:5]
        who = event.who
        match what:
            case EventKind.FIRED:
                hero = world.heroes[who]
                row, vx = "muzzle" if facing else "muzzle_up", hero.vx / SUBPIXELS
                tip = x + LONG_BARREL * facing * (hero.gun != REVOLVER)
                self.effect_sprites.add(
                    EffectSprite("bursts", row, tip, y, vx, facing=facing, frame_ticks=2)
                )
                self.particles.spray(CASING, x - 6 * facing, y, 1, 90 + 20 * hero.facing)
            case EventKind.GUN_COCKED | EventKind.WOUND_UP:
                for guy in world.live_bad_guys:
                    if guy.id == who:
                        self.effect_sprites.add(_glint(guy))
            case EventKind.RICOCHET:
                self._ring_shields(world, x, y)
            case EventKind.BAD_GUY_FIRED:
                row = "muzzle" if facing else "muzzle_up"
                self.effect_sprites.add(EffectSprite("bursts", row, x, y, facing=facing))
            case EventKind.EXPLODED | EventKind.BOSS_DOWN:
                self.effect_sprites.add(EffectSprite("explosion", "boom", x, y, wind=0.006))
            case EventKind.BOARDED:
                self._free_the_horse(x, y)
            case EventKind.LANDED if amount >= HARD_LANDING:
                self.effect_sprites.add(EffectSprite("bursts", "dust", x, y))
            case EventKind.BAD_GUY_DOWN if who in self._gang:
                self._unseat(self._gang[who], x, y, facing, world.level.rails)
            case EventKind.HERO_DOWN:
                hero = world.heroes[who]
                row, way = ("flail", -1) if hero.hearts else ("hurt", -hero.facing)
                self._fling(EffectSprite(heroes.SHEETS[who], row, x, y, facing=hero.facing), way)

    def _announce(self, world: World, event: Event) -> None:
        what, x, y, _, amount = event[:5]
        who = event.who
        match what:
            case EventKind.BAD_GUY_DOWN | EventKind.BOSS_DOWN if amount:
                self.effect_sprites.call_out(f"+{amount}", x, y - 40)
            case EventKind.LEAPT:
                self.effect_sprites.call_out(f"+{amount}", x + 30, y - 56, "What a leap!")
            case EventKind.PIN_TRIPPED:
                cry = f"{who} cut loose!" if who else "Cut loose!"
                self.effect_sprites.call_out(f"+{amount}", x, y - 56, cry)
            case EventKind.ARMED:
                self.effect_sprites.call_out("", x, y - 30, world.heroes[who].gun)
            case EventKind.SABOTAGED:
                self.effect_sprites.call_out("", x, y - 40, "Sabotage!")

    def _ring_shields(self, world: World, x: int, y: int) -> None:
        for guy in world.live_bad_guys:
            if guy.kind == Shieldman.thing.name and guy.animation in ("idle", "march"):
                front = guy.middle + guy.facing * guy.half_width
                if abs(px(x) - front) <= px(1) and 0 <= guy.feet - px(y) <= guy.height:
                    self.effect_sprites.add(
                        EffectSprite(guy.kind, "block", guy.x, guy.y, facing=guy.facing)
                    )

    def _unseat(self, guy: BadGuy, x: int, y: int, way: int, rails: int) -> None:
        struck, saddle = EffectSprite(guy.kind, row_of(guy, "hurt"), x, y, facing=guy.facing), 0
        if guy.kind == Lurker.thing.name:
            specks = GLASS if HIDES_IN.read(guy.properties) == "window" else SPARKS
            self.particles.spray(specks, x, y - CHEST, 24)
        elif guy.kind == Shieldman.thing.name:
            ahead = guy.facing
            door = EffectSprite(
                guy.kind, "door", x + 8 * ahead, y, ahead, -2.6, ahead, 0.24, 0.004, deck=y
            )
            self.effect_sprites.add(door)
        elif _is_mounted(guy, y, rails):
            self._free_the_horse(x, y, STRUCK_TICKS)
            struck.facing, saddle = 1, SADDLE
        elif guy.kind == Rider.thing.name:
            struck.sheet = Gunman.thing.name  # he was in mid-leap
        self._fling(struck, way, saddle)

    def _free_the_horse(self, x: int, y: int, wait: int = 0) -> None:
        self.effect_sprites.add(
            EffectSprite(Rider.thing.name, "horse", x, y, wind=0.012, loops=True, age=-wait)
        )

    def _fling(self, struck: EffectSprite, way: int, saddle: int = 0) -> None:
        """He is held for an instant as he was struck; then he and his hat part company."""
        figure, x, y, pictures = struck.sheet, struck.x, struck.y, sprite_sheet(struck.sheet)
        struck.frame_ticks = STRUCK_TICKS // pictures.frame_counts[struck.row]
        crown = y - pictures.origin[1] + pictures.frame(struck.row).get_bounding_rect().top
        body = EffectSprite(figure, "dead", x, y - saddle, 2.2 * way, -4.4, -way, 0.26, 0.012, 5)
        hat = EffectSprite("hats", figure, x, crown + 4, 0.8 * way, -2.6, weight=0.06, wind=0.022)
        body.age = hat.age = -struck.lifetime
        for scrap in (struck, body, hat):
            self.effect_sprites.add(scrap)

    def _throw_sparks(self, world: World, scroll: TrackScroll) -> None:
        rails = world.level.rails
        for car in world.live_cars:
            if is_fuse_warning(world, car):
                x, y = coupling_ahead(world, car)
                self.particles.spray(SPARKS, x / SUBPIXELS, y / SUBPIXELS, 1, 100)
            elif not car.coupled and (ahead := world.car(car.index + 1)) and ahead.coupled:
                # Its broken coupling drags on the rail.
                self.particles.spray(SPARKS, car.right / SUBPIXELS + 4, rails - 2, 1, 130)
            if world.outcome is Outcome.WON and car.coupled and scroll.speed:
                for along in (0.15, 0.3, 0.5, 0.85):
                    count = 1 + round(2 * scroll.pace)
                    self.particles.spray(SPARKS, car.x + along * car.plan.width, rails, count, 145)


def _is_mounted(guy: BadGuy, y: int, rails: int) -> bool:
    return guy.kind == Rider.thing.name and y > rails


def _star(world: World, x: int, y: int, way: int) -> EffectSprite:
    near = x - STAR_ASIDE * way
    crowded = any(math.dist((hero.x, hero.y), (near, y)) < STAR_ROOM for hero in world.standing)
    return EffectSprite("bursts", "hit", x + STAR_ASIDE * way if crowded else near, y - CHEST + 3)


def _glint(guy: BadGuy) -> EffectSprite:
    """It shows where the shot will come from, and so whether to duck or jump; or it is overhead."""
    height = guy.animation.removeprefix("aim_")
    if guy.kind == Lurker.thing.name:
        height = "high" if HIDES_IN.read(guy.properties) == "window" else "low"
    ahead, up = RIDERS_MUZZLE if guy.kind == Rider.thing.name else (0, guy.height + px(10))
    if height in MUZZLES:
        ahead, up = guy.half_width + px(11), MUZZLES[Aim(height)][1]
    x, y = guy.x + guy.facing * ahead / SUBPIXELS, guy.y - up / SUBPIXELS
    return EffectSprite("bursts", "glint", x, y, guy.vx / SUBPIXELS)
