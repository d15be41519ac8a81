"""The end of the story, as the last reel of the film."""

from functools import partial

import pygame

from monorail.appearance.scenery import cutscene_scenery
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.scenes.game_context import GameContext
from monorail.scenes.story.credits import CreditsScene
from monorail.scenes.story.cutscene import CutsceneScene, CutsceneShot, card_shot
from monorail.scenes.story.title_card import TitleCard
from monorail.ui.iris_transition import draw_iris
from monorail.view.actors.heroes import HERO_SHEETS
from monorail.view.scenery.backdrop import USUAL_RAILS_Y, Backdrop

# The picture is lifted between black bars, to bring those on the ground nearer its middle.
LIFT, BAR = 48, 48
GROUND = USUAL_RAILS_Y

MARCH_TICKS, SUNSET_TICKS, IRIS_TICKS = seconds(9), seconds(10), seconds(3.5)
CHAIN_GANG = (
    ("leader", "walk"),
    ("shieldman", "march"),
    ("gunman", "panic"),
    ("brawler", "run"),
    ("dynamiter", "panic"),
    ("saboteur", "run"),
)
LINK = 44  # from one prisoner to the next
SADDLE = (-2, -32)
STRIDE_BOB = (0, 0, 1, 1, 0, -1, -2, -1)


def ending(game: GameContext, players: int, medals: int, medals_offered: int) -> CutsceneScene:
    who = ("I believe I'll", "We believe we'll")[players - 1]
    tally = f"{medals} of {medals_offered} medals\n"
    tally += "Not one is missing." if medals == medals_offered else "The rest are still out there."
    shots = [
        card_shot(
            TitleCard("The brake held.\nFor the first time in a long while,\nall was still.")
        ),
        card_shot(TitleCard("The gang had no tickets,\nand so they walked.")),
        CutsceneShot(MARCH_TICKS, partial(_draw_march, players), "whistle"),
        card_shot(TitleCard("A grateful railroad offered a gold watch\nand a free pass for life.")),
        card_shot(TitleCard(f"“Much obliged.\n{who} take the horse.”")),
        CutsceneShot(SUNSET_TICKS, partial(_draw_sunset, players), "neigh"),
        card_shot(TitleCard(tally, "The End")),
    ]
    return CutsceneScene(game, shots, "ending", partial(CreditsScene, game, "ending"))


def _draw_march(players: int, canvas: pygame.Surface, age: int) -> None:
    """The gang is walked through the city on one rope."""
    backdrop, front = Backdrop(cutscene_scenery("march")), 250 + age * 2 // 3
    backdrop.draw_behind(canvas, age, GROUND)
    backdrop.draw_in_front(canvas, age, GROUND)
    for place in range(len(CHAIN_GANG)):
        x, slack = front - place * LINK, 3 + (age // 12 + place) % 3
        rope = [(x - LINK * n / 4, GROUND - 14 + slack * n * (4 - n) / 4) for n in range(5)]
        pygame.draw.lines(canvas, BLACK, False, [(x, y + 1) for x, y in rope], 3)
        pygame.draw.lines(canvas, TONES[6], False, [(x, y + 1) for x, y in rope])
    for place, (name, row) in enumerate(CHAIN_GANG):
        sprite_sheet(name).draw(canvas, front - place * LINK, GROUND, row, age // 6 + place)
    for player in range(players):
        x = front - (len(CHAIN_GANG) + player) * LINK - 8
        sprite_sheet(HERO_SHEETS[player]).draw(canvas, x, GROUND, "run", age // 6 + 3 * player)
    _letterbox(canvas)


def _draw_sunset(players: int, canvas: pygame.Surface, age: int) -> None:
    """Standing in the saddle, hat in hand, until the iris closes."""
    backdrop, lead = (
        Backdrop(cutscene_scenery("sunset")),
        round(420 - 460 * max(1 - age / 300, 0) ** 2),
    )
    backdrop.draw_behind(canvas, 5 * age, GROUND)
    backdrop.draw_in_front(canvas, 5 * age, GROUND)
    for player in range(players):
        x, stride = lead - 76 * player, age // 4 + 3 * player
        sprite_sheet("rider").draw(canvas, x, GROUND, "horse", stride)
        y = GROUND + SADDLE[1] + STRIDE_BOB[stride % len(STRIDE_BOB)]
        sprite_sheet(HERO_SHEETS[player]).draw(canvas, x + SADDLE[0], y, "cheer", age // 7)
    _letterbox(canvas)
    if (left := SUNSET_TICKS - age) < IRIS_TICKS:
        # It lingers on the riders before it shuts.
        cameo = 26 + 30 * players
        radius = cameo * min(left / 20, 1) + 500 * max(2 * left / IRIS_TICKS - 1, 0) ** 2
        draw_iris(canvas, (lead - 38 * (players - 1), GROUND - LIFT - 46), radius)


def _letterbox(canvas: pygame.Surface) -> None:
    canvas.scroll(0, -LIFT)
    for top in (0, VIEW_HEIGHT - BAR):
        canvas.fill(BLACK, (0, top, VIEW_WIDTH, BAR))
