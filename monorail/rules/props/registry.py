"""Every prop that a designer can place, and the class that gives it its behaviour."""

from monorail.rules.entities import Prop
from monorail.rules.flood.bathtub import BATHTUB, Bathtub
from monorail.rules.flood.fan import FAN, Fan
from monorail.rules.flood.marker import FLOOD, FloodMarker
from monorail.rules.gallop.lineside import LINESIDE, LinesideMarker
from monorail.rules.gallop.steeds import STEED, SteedMarker
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.junction.signal import SIGNAL, Signal
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.race_plan import PACE
from monorail.rules.props.ambush import AMBUSH, Ambush
from monorail.rules.props.ammunition import AMMUNITION
from monorail.rules.props.arena import ARENA, ArenaMarker
from monorail.rules.props.bouncer import BOUNCER, Bouncer
from monorail.rules.props.brake import BRAKE, Brake
from monorail.rules.props.cage import CAGE, Cage
from monorail.rules.props.charge import CHARGE, Charge
from monorail.rules.props.checkpoint import CHECKPOINT, Checkpoint
from monorail.rules.props.crate import CRATE, Crate
from monorail.rules.props.hazard_marker import HazardMarker
from monorail.rules.props.house_front import HOUSE_FRONT, HouseFront
from monorail.rules.props.keg import KEG, Keg
from monorail.rules.props.passenger import PASSENGER, Passenger
from monorail.rules.props.pickups import PICKUPS
from monorail.rules.props.pin import PIN, Pin
from monorail.rules.props.saw import SAW, Saw
from monorail.rules.props.tornado_marker import TORNADO, TornadoMarker
from monorail.rules.props.triggers import SWITCH, TRIGGER, Switch, Trigger
from monorail.rules.props.updraught import UPDRAUGHT, Updraught
from monorail.rules.props.villain import VILLAIN, Villain
from monorail.rules.race.scaling_ladder import SCALING_LADDER, ScalingLadder
from monorail.rules.rides.berth import BERTH, Berth
from monorail.rules.rides.cannon import CANNON, Cannon
from monorail.rules.rides.door import DOOR, Door
from monorail.rules.rides.hook import HOOK, Hook
from monorail.rules.rides.horse import HORSE, HorseMarker
from monorail.rules.rides.mounted_gun import MOUNTED_GUN, MountedGun
from monorail.rules.rides.springboard import SPRINGBOARD, Springboard
from monorail.rules.tubs.ride import TUB, WaitingTub
from monorail.rules.tubs.timbers import CROSSBAR, LINTEL, Timber

_ALL: tuple[tuple[ThingClass, type[Prop]], ...] = (
    (BRAKE, Brake),
    (AMBUSH, Ambush),
    (PIN, Pin),
    (AMMUNITION, Prop),
    *PICKUPS.values(),
    (CRATE, Crate),
    (KEG, Keg),
    (CHARGE, Charge),
    (SAW, Saw),
    *((hazard.thing, HazardMarker) for hazard in HAZARDS.values()),
    (ARENA, ArenaMarker),
    (BOUNCER, Bouncer),
    (SPRINGBOARD, Springboard),
    (CANNON, Cannon),
    (CAGE, Cage),
    (TUB, WaitingTub),
    (CROSSBAR, Timber),
    (LINTEL, Timber),
    (PACE, Prop),
    (SCALING_LADDER, ScalingLadder),
    (HOOK, Hook),
    (MOUNTED_GUN, MountedGun),
    (HORSE, HorseMarker),
    (STEED, SteedMarker),
    *((each.thing, LinesideMarker) for each in LINESIDE.values()),
    (TRIGGER, Trigger),
    (SWITCH, Switch),
    (SIGNAL, Signal),
    (CHECKPOINT, Checkpoint),
    (PASSENGER, Passenger),
    (DOOR, Door),
    (BERTH, Berth),
    (VILLAIN, Villain),
    (FLOOD, FloodMarker),
    (BATHTUB, Bathtub),
    (FAN, Fan),
    (TORNADO, TornadoMarker),
    (UPDRAUGHT, Updraught),
    (HOUSE_FRONT, HouseFront),
)
PROPS = {thing.name: (thing, behaviour) for thing, behaviour in _ALL}
