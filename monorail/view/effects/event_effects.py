"""What each event looks like: the sprites, particles and floating text that it starts."""

import math

from monorail.appearance import appearance_of
from monorail.appearance.schema import Breakup
from monorail.rules.bosses.boss import Boss
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.rails import rails_at, rails_of
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH, px
from monorail.rules.world import World
from monorail.view.actors.animation import find_row
from monorail.view.effects import deaths
from monorail.view.effects.boss_deaths import BossDeaths
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.emitters import run_emitters
from monorail.view.effects.floating_text import FloatingTexts, text_for
from monorail.view.effects.particles import (
    BURST,
    CASING,
    PARTICLE_KINDS,
    SPARKS,
    SPLINTERS,
    Particles,
)
from monorail.view.scenery.scrolling import TrackScroll
from monorail.view.train.couplings import fuse_place, is_fuse_warning

CHEST = 18  # pixels above the feet
HARD_LANDING = 250  # pixels a second
STAR_OFFSET = 13  # towards where a hit came from, so that its star does not hide the victim
STAR_CLEARANCE = 22  # with a hero nearer than this, the star goes to the other side
GLINT_OVERHEAD = 10  # pixels above the head of a bad guy whose file places no glint
TEXT_DELAY = 6  # ticks

# A down-shot's impact takes the place of these events' stars.
STARS = (EventKind.BAD_GUY_HIT, EventKind.BAD_GUY_DOWN, EventKind.PIN_TRIPPED)
# A row of the sheet "bursts", and how far above the event's position it goes.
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
    EventKind.SET_DOWN: ("dust", 0),
    EventKind.SPRUNG: ("dust", 0),
    EventKind.STEED_HOPPED: ("dust", 0),
    EventKind.STEED_LEAPT: ("dust", 0),
    EventKind.STEED_LANDED: ("dust", 0),
    EventKind.SWITCH_THROWN: ("sparkle", CHEST),
    EventKind.UNLOCKED: ("sparkle", CHEST),
    EventKind.RESCUED: ("sparkle", CHEST),
    EventKind.CHECKPOINT: ("sparkle", CHEST),
    EventKind.MOVER_STOPPED: ("dust", 0),
    EventKind.MOVER_ROLLED: ("step", 0),
}
# A kind of particle, how many, and how far above the event's position they start.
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
    EventKind.SNAPPED: (SPARKS, 24, 46),
    EventKind.BATTED: (SPARKS, 40, 46),
    EventKind.RECOUPLED: (SPARKS, 40, 0),
    EventKind.SMASHED: (SPLINTERS, 14, 0),
    EventKind.STAMPED: (SPLINTERS, 20, 0),
    EventKind.BOSS_ENRAGED: (BURST, 40, 30),
    EventKind.BOSS_DOWN: (BURST, 90, 30),
    EventKind.SWITCH_THROWN: (SPARKS, 12, CHEST),
    EventKind.SIGNAL_THROWN: (SPARKS, 12, CHEST),
    EventKind.TOPPLED: (SPLINTERS, 30, 0),
    EventKind.TUB_FIRED: (SPLINTERS, 60, 0),
    EventKind.TUB_WRECKED: (SPLINTERS, 40, 8),
    EventKind.SHATTERED: (BURST, 90, 48),
    EventKind.MOVER_WARNED: (SPARKS, 10, 0),
    EventKind.MOVER_ROLLED: (SPLINTERS, 3, 0),
}
AT_THE_FUSE = (EventKind.FUSE_WARNING, EventKind.CUT_LOOSE)


class EventEffects:
    """The ride's view draws each of the public parts in a layer of its own."""

    def __init__(self) -> None:
        self.particles = Particles()
        self.sprites = EffectSprites()
        self.floating_texts = FloatingTexts()
        self.boss_deaths = BossDeaths(self.sprites)
        # As of the last tick, by id: the dead have left the world by the time their event is read.
        self._bad_guys: dict[int, BadGuy] = {}
        self._facings: dict[int, int] = {}
        self._after_down_shot = False  # in this tick: its own blast is to be seen, uncluttered

    def update(self, world: World, events: list[Event], scroll: TrackScroll) -> None:
        rails = rails_at(world, world.camera.left + px(VIEW_WIDTH // 2)) // SUBPIXELS
        if world.tornado:  # the cars may be in the air, where nothing is to bounce
            rails = world.level.rails
        self.particles.update(scroll.pace, rails)
        self.sprites.update(scroll, rails)
        self.floating_texts.update()
        self._after_down_shot = any(event.what is EventKind.DOWN_SHOT_HIT for event in events)
        for event in events:
            self._handle_event(world, event)
        self._add_turning_dust(world)
        self._spray_train_sparks(world, scroll)
        self.boss_deaths.update()
        for guy in world.live_bad_guys:
            run_emitters(self.sprites, world, guy)
            if isinstance(guy, Boss):
                for event in events:
                    if event.bad_guy == guy.id:
                        self.boss_deaths.handle_event(guy, event)
        self._bad_guys = {guy.id: guy for guy in world.live_bad_guys}

    def add_footstep_dust(self, x: float, y: float, facing: int) -> None:
        self.sprites.add(
            EffectSprite("bursts", "step", x - 4 * facing, y, facing=facing, wind=0.02)
        )

    def _handle_event(self, world: World, event: Event) -> None:
        if event.what in AT_THE_FUSE and (car := world.car(event.car)):
            x, y = fuse_place(world, car)
            event = event._replace(x=x, y=y)
        guy, rails = self._bad_guys.get(event.bad_guy), rails_at(world, px(event.x)) // SUBPIXELS
        appearance = guy and appearance_of(guy.kind, guy.properties)
        self._add_special_effect(world, event)
        self._add_own_effect(event)
        if guy and appearance and event.what is EventKind.BAD_GUY_DOWN:
            self._spray_breakup(appearance.death, event)
            deaths.add_bad_guy_death(self.sprites, world, guy, event, self._after_down_shot)
            event = event._replace(y=event.y - deaths.saddle_height(appearance, event.y, rails))
        self._add_listed_effects(world, event)
        if appearance and event.what is EventKind.BOSS_ENRAGED:
            self._spray_breakup(appearance.enraged, event)
        elif appearance and event.what is EventKind.BOSS_DOWN:
            self._spray_breakup(appearance.death, event)
        if text := text_for(world, event):
            text.age = -TEXT_DELAY * self._after_down_shot
            self.floating_texts.add(text)

    def _add_special_effect(self, world: World, event: Event) -> None:
        """The effects that need more than a line of a table."""
        x, y = event.x, event.y
        match event.what:
            case EventKind.FIRED:
                self._add_gunfire(world.heroes[event.player], event)
            case EventKind.BAD_GUY_FIRED:
                self.sprites.add(_enemy_muzzle_flash(self._bad_guys.get(event.bad_guy), event))
            case EventKind.SET_DOWN:
                self.sprites.add(EffectSprite("iris", "closing", x, y - CHEST))
            case EventKind.GUN_COCKED | EventKind.WOUND_UP:
                for guy in world.live_bad_guys:
                    if guy.id == event.bad_guy:
                        self.sprites.add(_glint(guy))
            case EventKind.RICOCHET:
                self._show_blocks(world, x, y)
            case EventKind.EXPLODED | EventKind.BOSS_DOWN:
                self.sprites.add(EffectSprite("explosion", "boom", x, y, wind=0.006))
            case EventKind.BOARDED if mount := appearance_of(event.source).mount:
                deaths.release_mount(self.sprites, mount, x, y)
            case EventKind.LANDED if event.amount >= HARD_LANDING:
                self.sprites.add(EffectSprite("bursts", "dust", x, y))
            case EventKind.HERO_DOWN:
                deaths.add_hero_death(self.sprites, world, event)

    def _add_own_effect(self, event: Event) -> None:
        """The one that the appearance file of the event's source gives for it."""
        appearance = appearance_of(event.source, event.properties)
        if effect := appearance.effects.get(event.what.name.lower()):
            sprite = EffectSprite.from_effect(effect, event.x, event.y, event.facing or 1)
            sprite.row = find_row(appearance, sprite.sheet, sprite.row)
            sprite.then = effect.then and find_row(appearance, sprite.sheet, effect.then)
            sprite.lands = effect.lands
            self.sprites.add(sprite)

    def _add_listed_effects(self, world: World, event: Event) -> None:
        x, y = event.x, event.y
        if event.what in STARS and self._after_down_shot:
            pass
        elif event.what in BURSTS:
            row, up = BURSTS[event.what]
            self.sprites.add(EffectSprite("bursts", row, x, y - up, facing=event.facing))
        elif event.what in (EventKind.BAD_GUY_HIT, EventKind.BAD_GUY_DOWN):
            self.sprites.add(_hit_star(world, x, y, event.facing))
        if event.what in SPRAYS:
            kind, count, up = SPRAYS[event.what]
            self.particles.spray(kind, x, y - up, count)

    def _spray_breakup(self, breakup: Breakup, event: Event) -> None:
        for spray in breakup.particles:
            kind = PARTICLE_KINDS[spray.kind]
            self.particles.spray(kind, event.x, event.y - spray.up, spray.count)

    def _add_gunfire(self, hero: Hero, event: Event) -> None:
        x, y, facing = event.x, event.y, event.facing
        length = appearance_of(event.source, event.properties).gun.barrel
        flash = _muzzle_flash(x + facing * length, y, facing)
        if facing and hero.aiming_up and event.source != hero.gun:  # his ride's gun is raised
            along = length * 7 // 10
            flash.row, flash.x, flash.y = "muzzle_slanted", x + facing * along, y - along
        flash.vx, flash.frame_ticks = hero.vx / SUBPIXELS, 2
        self.sprites.add(flash)
        self.particles.spray(CASING, x - 6 * facing, y, 1, 90 + 20 * hero.facing)

    def _show_blocks(self, world: World, x: int, y: int) -> None:
        """Adds the block sprite of any bad guy whose front the ricochet at x, y came off."""
        for guy in world.live_bad_guys:
            block = appearance_of(guy.kind, guy.properties).block
            if block and guy.animation in block.during:
                front = guy.middle + guy.facing * guy.half_width
                if abs(px(x) - front) <= px(1) and 0 <= guy.feet - px(y) <= guy.height:
                    self.sprites.add(EffectSprite(*block.sprite, guy.x, guy.y, facing=guy.facing))

    def _add_turning_dust(self, world: World) -> None:
        for guy in world.live_bad_guys:
            turned = self._facings.get(guy.id, guy.facing) != guy.facing
            if turned and guy.on_ground and appearance_of(guy.kind, guy.properties).dust_on_turning:
                for side in (-1, 1):
                    self.add_footstep_dust(guy.x - 4 * side, guy.y, side)
        self._facings = {guy.id: guy.facing for guy in world.live_bad_guys}

    def _spray_train_sparks(self, world: World, scroll: TrackScroll) -> None:
        """From a burning fuse, from a cut coupling that drags on the rail, and from the brakes."""
        for car in world.live_cars:
            rails = world.level.rails if world.level.classic else rails_of(car) // SUBPIXELS
            is_sliding = not (car.coupled or car.exploded)
            rails -= car.plan.underside
            if is_fuse_warning(world, car):
                self.particles.spray(SPARKS, *fuse_place(world, car), 1, 100)
            elif is_sliding and (ahead := world.car(car.index + 1)) and ahead.coupled:
                self.particles.spray(SPARKS, car.right / SUBPIXELS + 4, rails - 2, 1, 130)
            if world.outcome is Outcome.WON and car.coupled and scroll.speed:
                for along in (0.15, 0.3, 0.5, 0.85):
                    count = 1 + round(2 * scroll.pace)
                    self.particles.spray(SPARKS, car.x + along * car.plan.width, rails, count, 145)


def _muzzle_flash(x: int, y: int, facing: int) -> EffectSprite:
    return EffectSprite("bursts", "muzzle" if facing else "muzzle_up", x, y, facing=facing)


def _enemy_muzzle_flash(guy: BadGuy | None, event: Event) -> EffectSprite:
    x, y = event.x, event.y
    if guy and (muzzle := appearance_of(guy.kind, guy.properties).muzzle):
        x, y = round(guy.x) + event.facing * muzzle[0], round(guy.y) - muzzle[1]
    return _muzzle_flash(x, y, event.facing)


def _hit_star(world: World, x: int, y: int, direction: int) -> EffectSprite:
    near, far = x - STAR_OFFSET * direction, x + STAR_OFFSET * direction
    crowded = any(
        math.dist((each.x, each.y), (near, y)) < STAR_CLEARANCE for each in world.living_heroes
    )
    return EffectSprite("bursts", "hit", far if crowded else near, y - CHEST + 3)


def _glint(guy: BadGuy) -> EffectSprite:
    """Telegraphs an attack. At a muzzle, it shows the player whether to duck or jump."""
    glints = appearance_of(guy.kind, guy.properties).glints
    overhead = 0, guy.height // SUBPIXELS + GLINT_OVERHEAD
    ahead, up = glints.get(guy.animation) or glints.get("default", overhead)
    x, y = guy.x + guy.facing * ahead, guy.y - up
    return EffectSprite("bursts", "glint", x, y, guy.vx / SUBPIXELS)
