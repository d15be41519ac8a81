"""The room that a train's title and intro have in the briefing. `check` measures by it too."""

from monorail.gfx.fonts import body_font

TITLE_WIDTH = 544
INTRO_WIDTH, MAX_INTRO_LINES = 480, 12


def wrap_intro(intro: str) -> list[str]:
    """Every line, even if there are too many."""
    lines = body_font().wrap(intro, INTRO_WIDTH) if intro else []
    if len(lines) > MAX_INTRO_LINES:  # it may fit without its own line breaks
        lines = body_font().wrap(" ".join(intro.split()), INTRO_WIDTH)
    return lines


def fit_intro(intro: str) -> list[str]:
    """The lines that are shown."""
    lines, last = wrap_intro(intro), MAX_INTRO_LINES - 1
    if len(lines) > MAX_INTRO_LINES:
        lines[last:] = [body_font().shorten(" ".join(lines[last:]), INTRO_WIDTH)]
    return lines
