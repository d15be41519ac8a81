"""Draws each branch line as it rushes past, taken or not, and the buffers at its end."""

from collections.abc import Iterator

from monorail.appearance import appearance_of
from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.rules.entities import NEVER
from monorail.rules.junction import buffers
from monorail.rules.junction.signal import turnout_due_at
from monorail.rules.level.branch import Branch
from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.systems import signals
from monorail.rules.units import LAND_SPEED, SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.junction.pitching import is_on_its_branch
from monorail.view.track.profile import Span
from monorail.view.track.trestle import DECK_DEPTH, Trestle

DECK_SHEET = "branch"
PIER_SPACING = 384  # closer, and they would flicker
HEADSHUNT = 96  # pixels of track past the buffers, which they stand on


class Branches:
    def __init__(self, level: Level) -> None:
        cars = () if level.endless else level.cars
        self._cars = [(index, plan) for index, plan in enumerate(cars) if plan.branch]

    def draw(self, ctx: DrawContext, taken: bool) -> None:
        """Those that cars take, or else those that signals have passed over."""
        for index, plan in self._with_a_branch(ctx) if ctx.world.signals else ():
            age = _age(ctx, index, plan)
            if age is None or not plan.branch:
                continue
            if taken == (not plan.tags or signals.due_at(ctx.world, plan.tags, index) != NEVER):
                moved = (age - 1 + ctx.interpolation) * LAND_SPEED / SUBPIXELS
                turnout = round(plan.x + plan.width - moved) - ctx.left
                _draw_branch(ctx, plan.branch, turnout, plan.y + plan.wheels - ctx.top, taken)

    def _with_a_branch(self, ctx: DrawContext) -> Iterator[tuple[int, CarPlan]]:
        if not ctx.world.level.endless:
            return iter(self._cars)
        return ((car.index, car.plan) for car in ctx.world.live_cars if car.plan.branch)


def draw_buffers_warning(ctx: DrawContext) -> None:
    """Over the front of a car that a hero is riding into them."""
    for hero in ctx.world.living_heroes if ctx.world.signals else ():
        car = ctx.world.carrier_of(hero)
        ticks = car and buffers.ticks_to_buffers(car)
        if car and ticks and ticks <= buffers.WARNING_TICKS:
            x, y = ctx.car_position(car)
            x, y = min(x + car.width + 24 + ticks, ctx.canvas.width - 40), y + car.plan.wheels - 40
            sprite_sheet("signal_boards").draw(ctx.canvas, x - 28, y, "skull", 1)
            text = _(appearance_of(buffers.SOURCE).hazard.text)
            display_font().draw(ctx.canvas, text, x, y - 60, align="centre", outline=0)


def _age(ctx: DrawContext, index: int, plan: CarPlan) -> int | None:
    """The ticks since the turnout reached the car's front end. None if it is not on its way."""
    car = ctx.world.car(index)
    if car and is_on_its_branch(car):
        return car.travelled
    due_at = turnout_due_at(ctx.world, plan, index)
    return None if due_at == NEVER else ctx.world.tick - due_at


def _draw_branch(
    ctx: DrawContext, branch: Branch, turnout: int, ground: int, is_taken: bool
) -> None:
    """One that no car takes is pale, so that it is not mistaken for a floor."""
    end = turnout + branch.grades[-1].end // SUBPIXELS
    if turnout > ctx.canvas.width or end < -2 * HEADSHUNT:
        return
    sheet, canvas = sprite_sheet("buffers"), ctx.canvas
    deck, row = ("deck", "pier") if is_taken else ("distant_deck", "distant_pier")
    spans = [
        Span(turnout + start, turnout + stop, ground - low, ground - high)
        for start, stop, low, high in ([n // SUBPIXELS for n in each] for each in branch.grades)
        if low or high
    ]
    top = ground - branch.grades[-1].end_height // SUBPIXELS
    if branch.ends_in_buffers:
        spans.append(Span(end, end + HEADSHUNT, top, top))
    last = end + HEADSHUNT * branch.ends_in_buffers - sheet.width // 4
    for x in range(last, max(turnout, -sheet.width), -PIER_SPACING):
        if x < canvas.width + sheet.width:
            height = branch.height_at((x - turnout) * SUBPIXELS) // SUBPIXELS
            _draw_pier(ctx, x, ground - height + DECK_DEPTH // 2, ground, row)
    Trestle(canvas, DECK_SHEET, -turnout, ground, False).draw_deck(spans, deck)
    if branch.ends_in_buffers:
        sheet.draw(canvas, end + sheet.width // 2, top, "stop", not is_taken)


def _draw_pier(ctx: DrawContext, x: int, top: int, ground: int, row: str) -> None:
    sheet, canvas = sprite_sheet("buffers"), ctx.canvas
    before = canvas.get_clip()
    canvas.set_clip(before.clip(x - sheet.width, top, 2 * sheet.width, max(ground - top, 0)))
    for number, foot in enumerate(range(top + sheet.height, ground + sheet.height, sheet.height)):
        sheet.draw(canvas, x, foot, row, min(number, 1))
    canvas.set_clip(before)
