"""Draws the pictures again: python -m tools.art [PART...]"""

import argparse
import pkgutil
from importlib import import_module

import tools.art

PARTS = [module.name for module in pkgutil.iter_modules(tools.art.__path__) if module.ispkg]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    for part in parts:
        print(part, flush=True)
        import_module(f"tools.art.{part}").draw()


if __name__ == "__main__":
    main()
