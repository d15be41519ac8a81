"""Draws what the heroes ride, and the loose horses. Each ride's appearance file names the poses."""

from math import degrees

from monorail.appearance import appearance_of
from monorail.appearance.schema import Appearance
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Hero, HeroRide
from monorail.rules.entities.horse import SADDLE_HEIGHT
from monorail.rules.flood.bathtub import Surf
from monorail.rules.flood.swimming import Swim
from monorail.rules.gallop.saddle import Astride
from monorail.rules.gallop.vault import Vault
from monorail.rules.guns import GUNS
from monorail.rules.race.scaling_ladder import Scaling
from monorail.rules.rides.cannon import Cannonball
from monorail.rules.rides.door import Passage
from monorail.rules.rides.hook import ONE, Swing
from monorail.rules.rides.horse import Horseback
from monorail.rules.rides.mounted_gun import GunSeat
from monorail.rules.rides.sprint import Sprint
from monorail.rules.tubs.ride import TubRide
from monorail.rules.units import SUBPIXELS, px, px_per_second
from monorail.view.actors.animation import find_clip, find_row
from monorail.view.actors.hanging import draw_on_rope, draw_sweep
from monorail.view.draw_context import DrawContext
from monorail.view.flood.bathers import bathing_pose
from monorail.view.tubs.occupants import tub_pose

RECOIL_TICKS = 2
SWING_POSES = 5  # from legs back to legs forward
SOMERSAULT_POSES = 7
SPEED_PER_POSE = px_per_second(110)
JUMP_POSE_SPEED = px_per_second(120)  # faster than this, a horse is rising or falling
RUNG = px(8)  # covered by one frame of the run, on a scaling ladder
MARK_HEIGHT = 52  # pixels above a loose horse's hooves


def ride_appearance(ride: HeroRide) -> Appearance:
    return appearance_of(ride.kind, ride.properties if isinstance(ride, GunSeat) else ())


def riding_pose(hero: Hero, clock: int) -> tuple[str, int] | None:
    """A row and a frame of the hero's sheet; None if he rides nothing."""
    ride = hero.ride
    if ride is None:
        return None
    poses = ride_appearance(ride).ride
    match ride:
        case Passage():
            return poses.row, clock // 2
        case Swing():
            lean = round(ride.speed * hero.facing / SPEED_PER_POSE) + SWING_POSES // 2
            return poses.row, min(max(lean, 0), SWING_POSES - 1)
        case TubRide():
            return tub_pose(hero, ride, clock)
        case Swim() | Surf():
            return bathing_pose(hero, ride, clock, _is_recoiling(hero, hero.gun))
        case Cannonball():
            return poses.row, clock // 2 % SOMERSAULT_POSES
        case Sprint() | Scaling():
            row = poses.row_firing if _is_recoiling(hero, hero.gun) else poses.row
            frame = clock * 2 // 3 if isinstance(ride, Sprint) else hero.middle // RUNG
            return poses.row_up if hero.aiming_up else row, frame
        case Horseback(seated=False) | Vault():
            return None
        case Astride() if hero.ducking:
            return "duck", clock // 3
        case Astride():
            row = poses.row_firing if _is_recoiling(hero, hero.gun) else poses.row
            step = 0 if hero.vy else _horse_pose(ride.kind, clock)[1]
            return poses.row_up if hero.aiming_up else row, step
        case Horseback():
            row = poses.row_firing if _is_recoiling(hero, hero.gun) else poses.row
            return poses.row_up if hero.aiming_up else row, _horse_pose(ride.kind, clock)[
                1
            ] * ride.galloping
    return _gunner_pose(hero, ride) if ride.kind in GUNS else (poses.row, clock // 4)


def _gunner_pose(hero: Hero, ride: HeroRide) -> tuple[str, int]:
    poses = ride_appearance(ride).ride
    return poses.row_up if hero.aiming_up else poses.row, int(_is_recoiling(hero, ride.kind))


def draw_ride(ctx: DrawContext, hero: Hero) -> None:
    """Just behind the hero, and placed from him, so that the two never part between ticks."""
    (x, y), ride = ctx.body_position(hero), hero.ride
    car = ctx.world.carrier_of(hero)
    match ride:
        case Swing() if car and (hook := ride.hook_on(car)):
            left, top = ctx.car_position(car)
            across, down = ride.pivot(car)
            pivot = left + (across - car.left) // SUBPIXELS, top + (down - car.top) // SUBPIXELS
            hand = x, y - hero.height // SUBPIXELS
            draw_sweep(ctx, pivot, ride)
            draw_on_rope(ctx, hook, pivot, hand, degrees(ride.angle / ONE))
        case Sprint():
            sprite_sheet("ridge_things").draw(ctx.canvas, x, y, "whirl", ctx.clock // 2)
        case GunSeat() if car:
            x += (car.left + ride.gun_x - hero.middle) // SUBPIXELS
            row = "manned" + "_up" * hero.aiming_up + "_fire" * _is_recoiling(hero, ride.kind)
            row = find_row(ride_appearance(ride), ride.kind, row)
            sprite_sheet(ride.kind).draw(ctx.canvas, x, y, row, facing=hero.facing)
        case Horseback():
            hooves = (
                y + SADDLE_HEIGHT // SUBPIXELS
                if ride.seated
                else ride.hooves // SUBPIXELS - ctx.top
            )
            pose = _horse_pose(ride.kind, ctx.clock)
            if not ride.galloping:
                pose = "jump", 1 + (hero.vy > JUMP_POSE_SPEED) - (hero.vy < -JUMP_POSE_SPEED)
            sprite_sheet(ride.kind).draw(ctx.canvas, x, hooves, *pose)


def draw_loose_horses(ctx: DrawContext) -> None:
    """Each is marked, since it is there to be taken."""
    kind = Horseback.kind
    for horse in ctx.world.horses:
        x = round((horse.middle - horse.vx * (1 - ctx.interpolation)) / SUBPIXELS) - ctx.left
        y = horse.feet // SUBPIXELS - ctx.top
        sprite_sheet(kind).draw(ctx.canvas, x, y, *_horse_pose(kind, ctx.clock))
        sprite_sheet("marks").draw(ctx.canvas, x, y - MARK_HEIGHT, "take", ctx.clock // 5)


def _horse_pose(kind: str, clock: int) -> tuple[str, int]:
    clip = find_clip(kind, (), "gallop")
    assert clip, "a gallop is never hidden"
    return clip.row, clip.frame(0, clock)


def _is_recoiling(hero: Hero, gun: str) -> bool:
    return hero.reload_ticks > GUNS[gun].reload - RECOIL_TICKS
