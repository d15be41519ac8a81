"""Every prop that a designer can place, and the class that gives it its behaviour."""

from monorail.rules.entities import Prop
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.level.declarations import ThingClass
from monorail.rules.props.ambush import AMBUSH, Ambush
from monorail.rules.props.arena import ARENA, ArenaMarker
from monorail.rules.props.brake import BRAKE, Brake
from monorail.rules.props.crate import CRATE, Crate
from monorail.rules.props.hazard_marker import HazardMarker
from monorail.rules.props.keg import KEG, Keg
from monorail.rules.props.pickups import PICKUPS
from monorail.rules.props.pin import PIN, Pin

_ALL: tuple[tuple[ThingClass, type[Prop]], ...] = (
    (BRAKE, Brake),
    (AMBUSH, Ambush),
    (PIN, Pin),
    *PICKUPS.values(),
    (CRATE, Crate),
    (KEG, Keg),
    *((hazard.thing, HazardMarker) for hazard in HAZARDS.values()),
    (ARENA, ArenaMarker),
)
PROPS = {thing.name: (thing, behaviour) for thing, behaviour in _ALL}
