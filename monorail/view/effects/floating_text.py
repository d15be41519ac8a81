"""Floating text: the points and words that rise from where something happened."""

from dataclasses import dataclass

from monorail.appearance import appearance_of
from monorail.gfx.fonts import body_font, display_font
from monorail.i18n import _, ngettext
from monorail.rules.events import Event, EventKind
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext

LIFETIME = 50
BLINK_TICKS = 10  # at the end of it
ROW_HEIGHT = 30  # of a headline and its points


@dataclass(slots=True)
class FloatingText:
    x: int
    y: int
    points: str = ""
    headline: str = ""
    age: int = 0  # below zero, it has not appeared yet


class FloatingTexts:
    def __init__(self) -> None:
        self._texts: list[FloatingText] = []

    def add(self, text: FloatingText) -> None:
        if text.headline:
            self._make_room(text.y)
        self._texts.append(text)

    def _make_room(self, y: int) -> None:
        """Older headlines on that row move up, wherever they are: the screen's edge gathers all."""
        headlines = (text for text in self._texts if text.headline and text.y < y + ROW_HEIGHT)
        for text in sorted(headlines, key=lambda text: -text.y):
            y = text.y = min(text.y, y - ROW_HEIGHT)

    def update(self) -> None:
        for text in self._texts:
            text.age += 1
        self._texts = [text for text in self._texts if text.age < LIFETIME]

    def draw(self, ctx: DrawContext) -> None:
        canvas = ctx.canvas
        for text in self._texts:
            if text.age < 0:
                continue
            if text.age > LIFETIME - BLINK_TICKS and text.age % 4 < 2 and not ctx.reduced_flashing:
                continue
            x = text.x - ctx.left
            y = text.y - ctx.top - round(18 * (1 - 0.85**text.age))
            if text.headline:
                margin = display_font().width(text.headline) // 2 + 4
                x = min(max(x, margin), canvas.width - margin)
                display_font().draw(canvas, text.headline, x, y - 19, align="centre", outline=0)
            body_font().draw(canvas, text.points, x, y, 0, align="centre", outline=7)


def text_for(world: World, event: Event) -> FloatingText | None:
    x, y, points = event.x, event.y, f"+{event.amount}"
    match event.what:
        case EventKind.BAD_GUY_DOWN | EventKind.BOSS_DOWN if event.amount:
            return FloatingText(x, y - 40, points)
        case EventKind.LEAPT:
            return FloatingText(x + 30, y - 56, points, _("What a leap!"))
        case EventKind.PIN_TRIPPED:
            # Translators: the count is of the bad guys on the cars that were cut loose.
            counted = ngettext("{count} cut loose!", "{count} cut loose!", event.aboard)
            headline = counted.format(count=event.aboard) if event.aboard else _("Cut loose!")
            # With no pin, a down-shot did it, and the space above the coupling is the hero's.
            return FloatingText(x, y - 56 if event.source else y + 50, points, headline)
        case EventKind.ARMED:
            gun = appearance_of(world.heroes[event.player].gun).gun
            return FloatingText(x, y - 30, headline=_(gun.text))
        case EventKind.CHECKPOINT:
            return FloatingText(x, y - 50, headline=_("Checkpoint"))
        case EventKind.RESCUED:  # under his feet, since he leaves upward
            return FloatingText(x, y + 44, headline=_("Rescued!"))
        case EventKind.SABOTAGED:
            return FloatingText(x, y - 40, headline=_("Sabotage!"))
    return None
