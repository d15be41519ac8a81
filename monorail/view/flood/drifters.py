"""What the water is carrying off: bad guys, bodies, hats and bubbles. And the alligator."""

from dataclasses import dataclass

from monorail.appearance import sheet_of
from monorail.appearance.sprite_names import first_row_found
from monorail.gfx.noise import hash_noise
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Hero
from monorail.rules.entities.flood import Flood
from monorail.rules.events import Event
from monorail.rules.flood.swimming import GROWL_TICKS
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World
from monorail.view.actors.fading import faded
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite

DRIFT, BOB_UP = 1.3, 2.5  # pixels a tick
GONE_BEHIND = 120  # the screen's left edge
CHEST_DEEP = 13
CHASED_FROM = 22  # a bad guy, by an alligator's snout
BREATH_TICKS, BUBBLE_RISE = 9, 1.1
STALKS_FROM, STRIKES_FROM, LURKS_AT = 150, 6, 40  # pixels behind a hero, and under the surface


@dataclass(slots=True)
class Drifter:
    """In map pixels."""

    sheet: str
    row: str
    x: float
    y: float
    draught: int = 0
    frame: int | None = None  # None for one who struggles


@dataclass(slots=True)
class Alligator:
    x: float  # of his snout
    depth: float = LURKS_AT
    gapes: bool = False


class Drifters:
    def __init__(self) -> None:
        self._drifters: list[Drifter] = []
        self._bubbles: list[tuple[float, float, int]] = []  # with the size of each
        self._alligators: dict[int, Alligator] = {}  # by the player whom each is after

    def add_bad_guy(self, event: Event) -> None:
        sheet = sheet_of(event.source, event.properties)
        row = first_row_found(sheet, "panic", "idle")
        self._drifters.append(Drifter(sheet, row, event.x, event.y, CHEST_DEEP))

    def add_sprite(self, sprite: EffectSprite) -> None:
        row, frame = sprite.pose
        sheet = sprite_sheet(sprite.sheet)
        draught = sheet.origin[1] - sheet.frame(row, frame).get_bounding_rect().centery
        self._drifters.append(Drifter(sprite.sheet, row, sprite.x, sprite.y, draught, frame))

    def add_bubbles(self, x: float, y: float, count: int) -> None:
        for number in range(count):
            across, down = hash_noise(x + number), hash_noise(y + number)
            self._bubbles.append((x + 9 * across, y + count * down, int(abs(across + down) * 1.5)))

    def update(self, world: World, flood: Flood) -> None:
        left = world.camera.left / SUBPIXELS - GONE_BEHIND
        for each in self._drifters:
            afloat = _surface(flood, each.x) + each.draught
            each.x, each.y = each.x - DRIFT, max(each.y - BOB_UP, afloat)
        self._drifters = [each for each in self._drifters if each.x > left]
        self._bubbles = [
            (x - 0.5 + hash_noise(y) / 2, y - BUBBLE_RISE - size / 3, size)
            for x, y, size in self._bubbles
            if y > _surface(flood, x) + 4
        ]
        for body in (*world.living_heroes, *world.live_bad_guys):
            breathes = world.tick % (BREATH_TICKS * (1 if isinstance(body, Hero) else 3)) == 0
            if breathes and body.feet - body.height > flood.surface_at(body.middle):
                self.add_bubbles(body.x, body.y - body.height / SUBPIXELS / 2, 1)
        for hero in world.heroes:
            self._stalk(flood, hero)
        self._alligators = {key: it for key, it in self._alligators.items() if it.x > left}

    def forget_alligator(self, player: int) -> None:
        self._alligators.pop(player, None)

    def draw(self, ctx: DrawContext, flood: Flood) -> None:
        """Before the water is shaded, so that each is partly under it."""
        canvas, alligator = ctx.canvas, sprite_sheet("alligator")
        for each in self._drifters:
            x, y, sheet = (
                round(each.x) - ctx.left,
                round(each.y) - ctx.top,
                sprite_sheet(each.sheet),
            )
            frame = ctx.clock // 4 if each.frame is None else each.frame
            canvas.blit(faded(sheet.frame(each.row, frame)), sheet.top_left(x, y))
            if each.frame is None and flood.bites_after:
                pose = "gape" if ctx.clock // 14 % 2 else "cruise", ctx.clock // 3
                alligator.draw(canvas, x + CHASED_FROM, y - each.draught, *pose, facing=-1)
        for it in self._alligators.values():
            x, y = round(it.x) - ctx.left, round(_surface(flood, it.x) + it.depth) - ctx.top
            alligator.draw(canvas, x, y, "gape" if it.gapes else "cruise", ctx.clock // 3)

    def draw_bubbles(self, ctx: DrawContext) -> None:
        sheet = sprite_sheet("bubbles")
        for x, y, size in self._bubbles:
            sheet.draw(ctx.canvas, round(x) - ctx.left, round(y) - ctx.top, "rise", size)

    def _stalk(self, flood: Flood, hero: Hero) -> None:
        """His distance is the time that the hero has left."""
        if hero.wet_ticks and flood.bites_after and not hero.death:
            ticks_left = max(flood.bites_after - hero.wet_ticks, 0)
            x = hero.x - STRIKES_FROM - STALKS_FROM * ticks_left / flood.bites_after
            it = self._alligators.setdefault(hero.player, Alligator(x))
            it.x, it.depth = it.x + (x - it.x) / 3, it.depth * 0.8
            it.gapes = ticks_left <= GROWL_TICKS
        elif (leaving := self._alligators.get(hero.player)) is not None:
            leaving.x, leaving.gapes = leaving.x - DRIFT, False
            leaving.depth = min(leaving.depth + 0.6, LURKS_AT)


def _surface(flood: Flood, x: float) -> float:
    return flood.surface_at(px(x)) / SUBPIXELS
