"""Draws the pictures again: python -m tools.art [PART...]"""

import argparse
from importlib import import_module

# The modules of each part. Each has a `draw` function, which writes its files.
PARTS = {
    "acting": ["acting"],
    "bosses": ["bosses"],
    "cars": ["cars"],
    "circus": ["circus"],
    "figures": ["figures"],
    "gallop": ["gallop"],
    "flood": ["flood"],
    "frame": [
        "ui.extras",
        "ui.medals",
        "ui.route_map",
        "ui.seed_dial",
        "ui.station",
        "ui.tickets",
        "ui.title_card",
    ],
    "junction": ["junction"],
    "lettering": [
        "fonts.font_sheets",
        "ui.gauge",
        "ui.hud_icons",
        "ui.logo",
        "ui.panels",
        "ui.window_icon",
    ],
    "lounge": ["lounge"],
    "mine": ["mine"],
    "props": ["props", "effects"],
    "scenery": ["scenery"],
    "trackside": ["trackside"],
    "wardrobe": ["wardrobe"],
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    for part in parts:
        print(part, flush=True)
        for module in PARTS[part]:
            import_module(f"tools.art.{module}").draw()


if __name__ == "__main__":
    main()
