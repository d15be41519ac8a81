"""Draws what stands on the cars, the shots in the air, and the warning over a hot coupling."""

from monorail.rules.entities import NEVER, Prop
from monorail.rules.guns import REVOLVER
from monorail.rules.systems.ambushes import RATTLE_TICKS
from monorail.rules.systems.decoupling import WARNING_BEAT
from monorail.rules.things import AMBUSH, ARENA, BRAKE, CRATE, KEG, PIN, RIFLE, SHOTGUN, TRACKSIDE
from monorail.rules.units import SUBPIXELS
from monorail.view.cars import is_about_to_go
from monorail.view.font import display
from monorail.view.moment import Moment
from monorail.view.sprites import sheet

UNSEEN = {thing.name for thing in (ARENA, *TRACKSIDE)}
# By gun: flying level, and flying up.
SHOT_ROWS = {
    "": ("ring", "ring"),
    REVOLVER: ("dash", "dash_up"),
    SHOTGUN.name: ("pellet", "pellet"),
    RIFLE.name: ("slug", "slug_up"),
}
WARNING_HEIGHT = 62  # above the rails: in the gap, where the eye is before a jump


def draw_props(moment: Moment) -> None:
    for car, x, y in moment.cars:
        deck = y + moment.sway(car)
        for prop in car.props:
            if prop.kind not in UNSEEN:
                place = x + prop.x // SUBPIXELS, deck + prop.y // SUBPIXELS
                sheet(prop.kind).draw(moment.canvas, *place, *_pose(moment, prop))


def draw_shots(moment: Moment) -> None:
    for shot in moment.world.shots:
        x, y = moment.trail.at(id(shot), moment.blend)
        row = SHOT_ROWS[shot.gun][abs(shot.vy) > abs(shot.vx)]
        place = x - moment.left, y - moment.top
        sheet("shots").draw(moment.canvas, *place, row, moment.clock // 4, shot.vx)
    for bomb in moment.world.bombs:
        x, y = moment.place_body(bomb)
        row = "lie" if bomb.on_ground else "spin"
        sheet("stick").draw(moment.canvas, x, y - 4, row, moment.clock // 3)


def draw_fuse_warnings(moment: Moment) -> None:
    world = moment.world
    for car, x, y in moment.cars:
        if is_about_to_go(world, car):
            since_clank = (world.tick - car.cut_at) % WARNING_BEAT
            middle = x + (world.level.cars[car.index + 1].x - car.plan.x + car.plan.width) // 2
            top = y + car.plan.height - WARNING_HEIGHT - max(4 - since_clank, 0)
            tone, outline = (7, 0) if since_clank < 9 or moment.steady else (0, 7)
            display().draw(moment.canvas, "!", middle, top, tone, align="centre", outline=outline)


def _pose(moment: Moment, prop: Prop) -> tuple[str, int]:
    pictures, age = sheet(prop.kind), moment.world.tick - prop.used_at
    if prop.used_at == NEVER:
        # Each runs a little behind its neighbour, so a row of dollars ripples.
        return next(iter(pictures.lengths)), (moment.clock - prop.x // SUBPIXELS // 4) // 6
    if prop.kind == AMBUSH.name:
        return ("rattle", age // 3) if age < RATTLE_TICKS else ("open", 0)
    if prop.kind == CRATE.name:
        return "cracked", prop.worn - 1
    if prop.kind == KEG.name:
        return "lit", age // 4
    row, ticks = {BRAKE.name: ("pulled", 7), PIN.name: ("tripped", 3)}[prop.kind]
    return row, pictures.held(row, age // ticks)
