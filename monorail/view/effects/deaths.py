"""Death animations of heroes and bad guys: a frozen pose, then the body and the hat fly apart."""

from monorail.appearance import appearance_of, sheet_of
from monorail.appearance.schema import Appearance, Mount
from monorail.appearance.sprite_names import SpriteName, first_row_found, rows_of
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import own_file
from monorail.rules.entities import BadGuy
from monorail.rules.events import Event
from monorail.rules.rails import rails_at
from monorail.rules.tubs.ride import heroes_tub
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World
from monorail.view.actors.animation import find_row
from monorail.view.actors.heroes import HERO_SHEETS
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.tornado.layer import is_taken_by_tornado

FREEZE_TICKS = 6  # the pose in which he was hit is held for this long
HATS = "hats"  # a sheet with a row named for each sheet whose figure wears one
OWN_HAT = "hat"  # a row of a level's own sheet


def add_hero_death(sprites: EffectSprites, world: World, event: Event) -> None:
    if is_taken_by_tornado(world, event.player):
        return
    hero = world.heroes[event.player]
    pose = EffectSprite(HERO_SHEETS[hero.player], "flail", event.x, event.y, facing=hero.facing)
    pose.fades = bool(world.living_heroes)  # the last one's fall is all that there is to watch
    if hero.hearts:  # he fell or was swept off
        _fling(sprites, pose, -1)
    else:
        pose.row, pose.flashes = "hurt", True
        _fling(sprites, pose, -hero.facing)


def add_bad_guy_death(
    sprites: EffectSprites, world: World, guy: BadGuy, event: Event, from_above: bool
) -> None:
    appearance, x, y = appearance_of(guy.kind, guy.properties), event.x, event.y
    carried, tossed = _knock_from_tub(world, guy)
    for debris in appearance.death.debris:
        piece = EffectSprite.from_effect(debris, x, y, guy.facing)
        piece.vx, piece.vy = piece.vx + carried, piece.vy - tossed / 2
        piece.fades |= bool(piece.gravity)  # the rest are flashes and smoke
        sprites.add(piece)
    rails = rails_at(world, px(x)) // SUBPIXELS
    name, height = sheet_of(guy.kind, guy.properties), saddle_height(appearance, y, rails)
    if appearance.mount and y > rails and world.level.classic:
        release_mount(sprites, appearance.mount, x, y, FREEZE_TICKS)
    elif appearance.mount:  # he has left it, or the rules keep it for a hero to take
        name, y, height = appearance.mount.dismounted_sheet, y - height, 0
    row = find_row(appearance, name, "hurt")
    pose = EffectSprite(name, row, x, y, facing=guy.facing, flashes=True, squashes=from_above)
    pose.fades = True
    if event.facing >= 0:  # or else a timber has stopped him, and his tub goes on
        pose.vx, pose.vy = carried, -tossed
    _fling(sprites, pose, event.facing, appearance.death.hat, height)


def _knock_from_tub(world: World, guy: BadGuy) -> tuple[float, float]:
    """Speeds forward and up, which keep him in view of a tub. No two in a row are alike."""
    if not (tub := heroes_tub(world)):
        return 0, 0
    return tub.vx / SUBPIXELS + 1 + guy.id % 4 * 1.4, guy.id % 3 * 1.3


def saddle_height(appearance: Appearance, y: int, rails: int) -> int:
    """The rules place a mounted man by his mount's feet, at `y`. He himself is this much higher."""
    return appearance.mount.saddle_height if appearance.mount and y > rails else 0


def release_mount(sprites: EffectSprites, mount: Mount, x: int, y: int, delay: int = 0) -> None:
    sprite = EffectSprite.from_effect(mount.runs_off, x, y)
    sprite.age, sprite.fades = -delay, True
    sprites.add(sprite)


def _fling(
    sprites: EffectSprites,
    pose: EffectSprite,
    direction: int,
    hat: SpriteName | None = None,
    height: int = 0,
) -> None:
    """`height` is how far above the pose's origin the body starts."""
    name, figure = pose.sheet, sprite_sheet(pose.sheet)
    pose.frame_ticks = max(FREEZE_TICKS // figure.frame_counts[pose.row], 1)
    sprites.add(pose)
    x, y = pose.x + pose.vx * pose.lifetime, pose.y + pose.vy * pose.lifetime
    sprites.add(
        EffectSprite(
            name,
            first_row_found(name, "dead", pose.row),
            x,
            y - height,
            vx=2.2 * direction + pose.vx,
            vy=-4.4 + pose.vy,
            facing=-direction,
            gravity=0.26,
            wind=0.012,
            frame_ticks=5,
            fades=pose.fades,
            age=-pose.lifetime,
        )
    )
    if hat := hat or _hat_of(name):
        head = y - figure.origin[1] + figure.frame(pose.row).get_bounding_rect().top
        vx, vy, age = 0.8 * direction + pose.vx, -2.6, -pose.lifetime
        loose = EffectSprite(*hat, x, head + 4, vx, vy, gravity=0.06, wind=0.022, age=age)
        loose.fades = pose.fades
        sprites.add(loose)


def _hat_of(sheet: str) -> SpriteName | None:
    """A figure that has been repainted does not lose the stock one's hat."""
    if own_file(f"sprites/{sheet}.png") and OWN_HAT in rows_of(sheet):
        return SpriteName(sheet, OWN_HAT)
    is_stale = own_file(f"sprites/{sheet}.png") and not own_file(f"sprites/{HATS}.png")
    return SpriteName(HATS, sheet) if sheet in rows_of(HATS) and not is_stale else None
