"""The ending cutscene: its title cards and its two animated shots."""

from functools import partial

import pygame

from monorail.appearance.scenery import cutscene_scenery
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _, ngettext
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.scenes.game_context import GameContext
from monorail.scenes.story.credits import CreditsScene
from monorail.scenes.story.cutscene import CutsceneScene, CutsceneShot, title_card_shot
from monorail.scenes.story.title_card import TitleCard
from monorail.ui.iris_transition import draw_iris
from monorail.view.actors.heroes import HERO_SHEETS
from monorail.view.scenery.backdrop import USUAL_RAILS_Y, Backdrop

# The picture is moved up between letterbox bars, to bring the ground nearer its middle.
LIFT, BAR_HEIGHT = 48, 48
GROUND = USUAL_RAILS_Y

MARCH_TICKS, SUNSET_TICKS, IRIS_TICKS = seconds(9), seconds(10), seconds(3.5)
# Each one's sprite sheet and animation.
PRISONERS = (
    ("leader", "walk"),
    ("shieldman", "march"),
    ("gunman", "panic"),
    ("brawler", "run"),
    ("dynamiter", "panic"),
    ("saboteur", "run"),
)
ROPE_LENGTH = 44  # from one prisoner to the next
SADDLE = (-2, -32)  # from the horse's feet
STRIDE_BOB = (0, 0, 1, 1, 0, -1, -2, -1)  # of the saddle, in each frame of the gallop


def ending_cutscene(
    game: GameContext, players: int, medals_won: int, medals_offered: int
) -> CutsceneScene:
    if players == 1:
        reply = _("“Much obliged.\nI believe I'll take the horse.”")
    else:
        reply = _("“Much obliged.\nWe believe we'll take the horse.”")
    shots = [
        _text_shot(_("The brake held.\nFor the first time in a long while,\nall was still.")),
        _text_shot(_("The gang had no tickets,\nand so they walked.")),
        CutsceneShot(MARCH_TICKS, partial(_draw_march, players), "whistle"),
        _text_shot(_("A grateful railroad offered a gold watch\nand a free pass for life.")),
        _text_shot(reply),
        CutsceneShot(SUNSET_TICKS, partial(_draw_sunset, players), "neigh"),
        _text_shot(_medal_summary(medals_won, medals_offered), _("The End")),
    ]
    return CutsceneScene(game, shots, "ending", partial(CreditsScene, game, after_ending=True))


def _text_shot(text: str, headline: str = "") -> CutsceneShot:
    return title_card_shot(TitleCard(text, headline))


def _medal_summary(won: int, offered: int) -> str:
    count = ngettext("{won} of {offered} medal", "{won} of {offered} medals", offered)
    remark = _("Not one is missing.") if won == offered else _("The rest are still out there.")
    return f"{count.format(won=won, offered=offered)}\n{remark}"


def _draw_march(players: int, canvas: pygame.Surface, age: int) -> None:
    """The gang is walked through the city on one rope."""
    backdrop, front = Backdrop(cutscene_scenery("march")), 250 + age * 2 // 3
    backdrop.draw_behind(canvas, age, GROUND)
    backdrop.draw_in_front(canvas, age, GROUND)
    for index in range(len(PRISONERS)):
        x, slack = front - index * ROPE_LENGTH, 3 + (age // 12 + index) % 3
        rope = [(x - ROPE_LENGTH * n / 4, GROUND - 14 + slack * n * (4 - n) / 4) for n in range(5)]
        pygame.draw.lines(canvas, BLACK, False, [(x, y + 1) for x, y in rope], 3)
        pygame.draw.lines(canvas, TONES[6], False, [(x, y + 1) for x, y in rope])
    for index, (name, animation) in enumerate(PRISONERS):
        sprite_sheet(name).draw(
            canvas, front - index * ROPE_LENGTH, GROUND, animation, age // 6 + index
        )
    for player in range(players):
        x = front - (len(PRISONERS) + player) * ROPE_LENGTH - 8
        sprite_sheet(HERO_SHEETS[player]).draw(canvas, x, GROUND, "run", age // 6 + 3 * player)
    _letterbox(canvas)


def _draw_sunset(players: int, canvas: pygame.Surface, age: int) -> None:
    """The heroes ride off, standing in the saddle, until the iris closes."""
    backdrop = Backdrop(cutscene_scenery("sunset"))
    lead = round(420 - 460 * max(1 - age / 300, 0) ** 2)
    backdrop.draw_behind(canvas, 5 * age, GROUND)
    backdrop.draw_in_front(canvas, 5 * age, GROUND)
    for player in range(players):
        x, stride = lead - 76 * player, age // 4 + 3 * player
        sprite_sheet("rider").draw(canvas, x, GROUND, "horse", stride)
        y = GROUND + SADDLE[1] + STRIDE_BOB[stride % len(STRIDE_BOB)]
        sprite_sheet(HERO_SHEETS[player]).draw(canvas, x + SADDLE[0], y, "cheer", age // 7)
    _letterbox(canvas)
    if (ticks_left := SUNSET_TICKS - age) < IRIS_TICKS:
        # It shrinks to the riders, holds there, and then shuts.
        held_radius = 26 + 30 * players
        radius = (
            held_radius * min(ticks_left / 20, 1)
            + 500 * max(2 * ticks_left / IRIS_TICKS - 1, 0) ** 2
        )
        draw_iris(canvas, (lead - 38 * (players - 1), GROUND - LIFT - 46), radius)


def _letterbox(canvas: pygame.Surface) -> None:
    canvas.scroll(0, -LIFT)
    for top in (0, VIEW_HEIGHT - BAR_HEIGHT):
        canvas.fill(BLACK, (0, top, VIEW_WIDTH, BAR_HEIGHT))
