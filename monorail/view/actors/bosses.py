"""Draws the bosses: each from the sheet of his phase, with a sight on him while he can be hurt."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin

import pygame

from monorail.gfx.fonts import display_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.balloon import Balloon
from monorail.rules.bosses.boss import Boss, bosses, roof_at
from monorail.rules.bosses.gatling import Gatling
from monorail.rules.bosses.leader import Leader
from monorail.rules.entities import HitResult
from monorail.rules.events import Event, EventKind
from monorail.rules.props.pin import can_trip
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.actors.bad_guys import is_flashing
from monorail.view.draw_context import DrawContext, Point
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites

_GATLING, _BALLOON, _LEADER = (breed.thing.name for breed in (Gatling, Balloon, Leader))
_BREAKS = (EventKind.BOSS_ENRAGED, EventKind.BOSS_DOWN)

# A state is drawn from the row of its own name, unless it borrows another's.
BORROWED = {
    "panic": "hurt",
    "reel": "hurt",
    "stalk": "idle",
    "carpet": "throw",
    "sabotage": "windup",
    "lower": "move",
    "swoop": "stoke",
}
# Ticks to a frame, where it is not 4.
PACES = {"idle": 9, "move": 6, "walk": 8, "whistle": 13, "close": 3, "fire_high": 2, "fire_low": 2}
# These rows play through once, and then go round their last few frames.
LEAD_INS, LOOP_FRAMES = ("aim_high", "aim_low", "crouch", "land"), 4
# Where the sight goes: ahead of his feet, above them, and its half-width.
WEAK_SPOTS = {_GATLING: (20, 22, 21), _BALLOON: (0, 18, 29), _LEADER: (0, 22, 23)}
# What flies off as a phase begins, and at the end: its row, its speeds and its weight.
SHED = {
    (_GATLING, 2): ("plate", -1.5, -6.5, 0.2),
    (_LEADER, 2): ("hat", -0.5, -3.0, 0.06),
}
BLOWN_OFF = {
    _GATLING: (("gunner", 1.5, -7.0, 0.2), ("wheel", 4.5, -6.0, 0.22)),
    _LEADER: (("leader", 2.2, -5.4, 0.1),),
}
WHISTLE_ALONG = 102  # the locomotive, from its rear end
CORD_HAND = ((20, 38), (20, 33), (20, 26), (20, 30))  # in each frame of the leader's haul
CORD_WHIP = 150
SPIRAL_TICKS = 260


@dataclass(slots=True)
class Downfall:
    boss: Boss
    age: int = 0


class Bosses:
    def __init__(self, effect_sprites: EffectSprites) -> None:
        self._effect_sprites = effect_sprites
        self._downfalls: list[Downfall] = []

    def update(self, world: World, events: list[Event]) -> None:
        for downfall in self._downfalls:
            downfall.age += 1
            if downfall.boss.kind == _BALLOON and downfall.age < SPIRAL_TICKS:
                self._trail_air(downfall)
        for boss in bosses(world):
            self._smoke(world, boss)
            for event in events:
                if event.what in _BREAKS and event.bad_guy == boss.id:
                    self._break_up(boss, for_good=event.what is EventKind.BOSS_DOWN)

    def draw(self, ctx: DrawContext) -> None:
        for downfall in self._downfalls:
            _draw_downfall(ctx, downfall)
        for boss in bosses(ctx.world):
            # A ride that is lost sets everybody idle, but must not bring him back from the dead.
            if boss.health or boss.animation not in ("gone", "idle"):
                _draw_boss(ctx, boss)

    def _break_up(self, boss: Boss, for_good: bool) -> None:
        if for_good:
            self._downfalls.append(Downfall(boss.copy()))
            for piece in BLOWN_OFF.get(boss.kind, ()):
                self._fling(boss, *piece)
        elif boss.health and (boss.kind, boss.phase) in SHED:
            self._fling(boss, *SHED[boss.kind, boss.phase])

    def _fling(self, boss: Boss, row: str, vx: float, vy: float, weight: float) -> None:
        y = boss.y - 34
        self._effect_sprites.add(
            EffectSprite("boss_scraps", row, boss.x, y, vx, vy, 1, weight, wind=0.006)
        )

    def _smoke(self, world: World, boss: Boss) -> None:
        """The beaten go up piece by piece, and the whistle lets off steam."""
        tick = world.tick
        if boss.animation in ("panic", "burst") and tick % 9 == 0:
            x = boss.x + boss.half_width / SUBPIXELS * sin(tick)
            y = boss.y - boss.height / SUBPIXELS * (0.45 + 0.35 * cos(tick * 1.7))
            self._effect_sprites.add(EffectSprite("bursts", "blast", x, y, vy=-0.4))
        elif boss.animation == "gone" and boss.kind == _LEADER and tick % 10 == 0:
            age = tick - boss.state_since  # the rest of his dynamite, going off all over the sky
            x, y = boss.x + 2 * age * sin(age * 0.27), boss.y - 110 + 40 * cos(age * 0.43)
            self._effect_sprites.add(EffectSprite("explosion", "boom", x, y, wind=0.006))
        elif boss.animation == "whistle" and tick % 3 == 0:
            x, y = _whistle(world)
            self._effect_sprites.add(
                EffectSprite("puffs", "pale", x, y, 0, -3, wind=0.04, frame_ticks=1)
            )

    def _trail_air(self, downfall: Downfall) -> None:
        if downfall.age % 4 == 0:
            x, y = _spiral(downfall)
            self._effect_sprites.add(EffectSprite("bursts", "step", x, y - 76, frame_ticks=6))


def _draw_boss(ctx: DrawContext, boss: Boss) -> None:
    world, (x, y) = ctx.world, ctx.body_position(boss)
    row = (
        "walk"
        if boss.animation == "stalk" and boss.vx
        else BORROWED.get(boss.animation, boss.animation)
    )
    age = ctx.clock if row == "idle" else world.tick - boss.state_since
    pictures = sprite_sheet(f"{boss.kind}_{boss.phase + 1}" if boss.phase else boss.kind)
    number = age // PACES.get(row, 4)
    if row in LEAD_INS:
        lead_in = pictures.frame_counts[row] - LOOP_FRAMES
        number = min(number, lead_in + (number - lead_in) % LOOP_FRAMES)
    if boss.animation in ("lower", "swoop"):
        _draw_anchor(ctx, boss, (x, y - 14))
    elif boss.animation == "whistle":
        ahead, up = CORD_HAND[number % len(CORD_HAND)]
        _draw_cord(ctx, pygame.Vector2(x + boss.facing * ahead, y - up))
    # So big a figure would glare if he flashed white at every hit: he is jolted instead.
    jolt = 3 * boss.facing * is_flashing(boss, world.tick)
    pictures.draw(ctx.canvas, x - jolt, y, row, number, boss.facing)

    if boss.meets_shot(1) is HitResult.WOUND:
        ahead, up, size = WEAK_SPOTS[boss.kind]
        _draw_sight(ctx, (x + boss.facing * ahead, y - up), size + max(16 - 3 * age, 0))
    elif boss.kind == _GATLING:
        _point_at_the_pin(ctx, boss)


def _draw_sight(ctx: DrawContext, centre: Point, size: int) -> None:
    """Four corners that snap shut, and then throb."""
    size += ctx.clock // 6 % 2 * 2
    for colour, margin in ((BLACK, 2), (WHITE, 0)):
        for across in (-1, 1):
            for down in (-1, 1):
                x, y = centre[0] + across * size - 1, centre[1] + down * size - 1
                for arm in ((x - 5 * (across > 0), y, 7, 2), (x, y - 5 * (down > 0), 2, 7)):
                    ctx.canvas.fill(colour, pygame.Rect(arm).inflate(margin, margin))


def _point_at_the_pin(ctx: DrawContext, boss: Boss) -> None:
    if found := boss.finishing_prop(ctx.world):
        car, pin = found
        left, top = ctx.car_position(car)
        x, y = left + pin.x // SUBPIXELS, top + pin.y // SUBPIXELS
        _draw_sight(ctx, (x, y - 15), 15)
        tip = y - 40 - round(5 * abs(sin(ctx.clock / 8)))
        arrow = [(0, 0), (9, -9), (3, -9), (3, -17), (-3, -17), (-3, -9), (-9, -9)]
        corners = [(x + across, tip + down) for across, down in arrow]
        pygame.draw.polygon(ctx.canvas, WHITE, corners)
        pygame.draw.polygon(ctx.canvas, BLACK, corners, 1)
        words = "Turn and shoot!" if can_trip(ctx.world, car, pin) else "Get past the pin!"
        middle = min(x, ctx.canvas.width - display_font().width(words) // 2 - 4)
        display_font().draw(ctx.canvas, words, middle, y - 84, align="centre", outline=0)


def _draw_anchor(ctx: DrawContext, boss: Boss, basket: Point) -> None:
    """It is paid out from the basket while the balloon comes down."""
    x, y = boss.tether_end(ctx.world) or (boss.middle, boss.feet)
    paid_out = min((ctx.world.tick - boss.state_since) / 14, 1) if boss.animation == "lower" else 1
    x = basket[0] + round((x - boss.middle) // SUBPIXELS * paid_out)
    y = basket[1] + round(((y - boss.feet) // SUBPIXELS + 14) * paid_out)
    _draw_rope(ctx, [basket, (x, y - 22)])
    sprite_sheet("boss_parts").draw(ctx.canvas, x, y, "anchor")
    if boss.animation == "swoop":
        sprite_sheet("bursts").draw(ctx.canvas, x, y - 2, "ricochet", ctx.clock // 2, boss.facing)


def _draw_cord(ctx: DrawContext, hand: pygame.Vector2) -> None:
    """It whips high over the train, where nobody could take it for something to dodge."""
    whistle = pygame.Vector2(_whistle(ctx.world)) - (ctx.left, ctx.top)
    crest = hand - (0, CORD_WHIP)
    shares = [n / 16 for n in range(17)]
    _draw_rope(ctx, [hand.lerp(crest, at).lerp(crest.lerp(whistle, at), at) for at in shares])


def _draw_rope(ctx: DrawContext, path: Sequence[Point | pygame.Vector2]) -> None:
    pygame.draw.lines(ctx.canvas, BLACK, False, path, 3)
    pygame.draw.lines(ctx.canvas, WHITE, False, path)


def _draw_downfall(ctx: DrawContext, downfall: Downfall) -> None:
    boss, parts = downfall.boss, sprite_sheet("boss_parts")
    if boss.kind == _BALLOON and downfall.age < SPIRAL_TICKS:
        x, y = _spiral(downfall)
        turning = 1 if downfall.age // 12 % 2 else -1
        place = x - ctx.left, y - ctx.top
        parts.draw(ctx.canvas, *place, "wreck", downfall.age // 2, turning)
    elif boss.kind == _LEADER and (car := ctx.world.car(boss.car)) and car.coupled:
        place = round(boss.x) - ctx.left, round(boss.y) - ctx.top + ctx.sway(car)
        parts.draw(ctx.canvas, *place, "boots", downfall.age // 5, boss.facing)


def _spiral(downfall: Downfall) -> Point:
    """Ever wider loops, blown back down the line."""
    boss, age = downfall.boss, downfall.age
    radius = min(age, 60)
    x = boss.x + radius * sin(age / 7) - age * age / 110
    return round(x), round(boss.y - 10 + 0.6 * radius * cos(age / 7) - age / 4)


def _whistle(world: World) -> Point:
    x = world.live_cars[-1].left + WHISTLE_ALONG * SUBPIXELS
    return x // SUBPIXELS, (roof_at(world, x) or world.camera.top) // SUBPIXELS
