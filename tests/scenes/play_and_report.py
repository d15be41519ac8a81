"""Plays a level through the real scenes, and prints what was drawn and heard as JSON.

python -m tests.scenes.play_and_report LEVEL right:20 right+shoot:60
"""

import json
import sys
from pathlib import Path

import pygame

from monorail.gfx.sprites import SpriteSheet
from tests.scenes.player import Player


def record_sprites():
    """Returns a set that gains "sheet/row" for each sprite that is drawn from now on."""
    drawn, frame = set(), SpriteSheet.frame

    def recording_frame(sheet, row, *how, **named):
        drawn.add(f"{sheet.name}/{row}")
        return frame(sheet, row, *how, **named)

    SpriteSheet.frame = recording_frame
    return drawn


def main(level, *holds):
    player, sprites = Player(), record_sprites()
    player.play(Path(level))
    for hold in holds:
        keys, ticks = hold.split(":")
        player.press(*keys.split("+"))
        for _ in range(int(ticks)):
            player.wait()
            player.draw()
        player.release(*keys.split("+"))
    world, card = player.world, player.scene.card
    report = {
        "sprites": sorted(sprites),
        "sounds": player.mixer.sounds,
        "brightness": pygame.transform.average_color(player.draw())[0],
        "outcome": world.outcome and world.outcome.name,
        "hearts": world.heroes[0].hearts,
        "score": world.score,
        "card": list(card.lines) if card else [],
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main(*sys.argv[1:])
