"""The creditor: his engine in parts, the bailiff who rides it, and the goods that it is fed."""

from tools.art.bosses.creditor import bailiff, body, goods, head, parts


def draw() -> None:
    for module in (bailiff, body, goods, head, parts):
        module.draw()
