"""Marks a car as a load to cut loose into a pursuer's jaws, and says what it carries."""

from enum import StrEnum, auto

from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.level.plan import CarPlan


class Goods(StrEnum):
    ANVILS = auto()
    CROCKERY = auto()
    MOLASSES = auto()
    FEATHERS = auto()
    POWDER = auto()
    PIANOS = auto()


GOODS = Property(
    "goods",
    Goods.ANVILS.value,
    "What the car carries, and so what he coughs up.",
    choices=tuple(each.value for each in Goods),
)
AMMUNITION = ThingClass(
    "ammunition",
    "Its car can be cut loose into a creditor's jaws.",
    16,
    32,
    (GOODS,),
    since_format=2,
)


def goods_on(car: CarPlan) -> Goods | None:
    """A car that explodes has none, since it never reaches him."""
    for spawn in () if car.explodes else car.spawns:
        if spawn.kind == AMMUNITION.name:
            return Goods(str(GOODS.read(spawn.properties)))
    return None
