"""Every kind of hazard, by the name of the marker that summons it."""

from monorail.rules.entities import Hazard
from monorail.rules.hazards.beam_and_spout import Beam, Spout
from monorail.rules.hazards.gantry_and_pylon import Gantry, Pylon
from monorail.rules.hazards.gust import Gust
from monorail.rules.hazards.ridge import Ridge
from monorail.rules.hazards.tunnel import Tunnel
from monorail.rules.junction.shed import Shed

HAZARDS: dict[str, type[Hazard]] = {
    each.thing.name: each for each in (Beam, Spout, Tunnel, Gust, Ridge, Shed, Gantry, Pylon)
}
