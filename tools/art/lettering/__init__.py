"""The fonts, the logo and icon, the HUD's emblems and the frames that text sits in."""

from tools.art.lettering import fonts, frames, hud, icon, logo


def draw() -> None:
    fonts.draw()
    frames.draw()
    hud.draw()
    icon.draw()
    logo.draw()
