"""Every breed of bad guy and boss, by the name of his class in Tiled."""

from monorail.rules.bad_guys.birdman import Birdman
from monorail.rules.bad_guys.brawler import Brawler
from monorail.rules.bad_guys.cooper import Barrel, Cooper
from monorail.rules.bad_guys.dynamiter import Dynamiter
from monorail.rules.bad_guys.gunman import Gunman
from monorail.rules.bad_guys.lion import Lion
from monorail.rules.bad_guys.log import Log
from monorail.rules.bad_guys.lurker import Lurker
from monorail.rules.bad_guys.marksman import Marksman
from monorail.rules.bad_guys.mob import Mob
from monorail.rules.bad_guys.pyramid import Pyramid
from monorail.rules.bad_guys.rider import Rider
from monorail.rules.bad_guys.saboteur import Saboteur
from monorail.rules.bad_guys.sergeant import Sergeant
from monorail.rules.bad_guys.shieldman import Shieldman
from monorail.rules.bosses.balloon import Balloon
from monorail.rules.bosses.gatling import Gatling
from monorail.rules.bosses.leader import Leader
from monorail.rules.bosses.pursuer.creditor import Creditor
from monorail.rules.entities import BadGuy
from monorail.rules.flood.diver import Diver
from monorail.rules.gallop.outrider import Outrider
from monorail.rules.junction.signalman import Signalman
from monorail.rules.race.chef import Chef
from monorail.rules.race.thief import Thief
from monorail.rules.tubs.boulder import Boulder
from monorail.rules.tubs.tubman import Tubman

BREEDS: dict[str, type[BadGuy]] = {
    breed.thing.name: breed
    for breed in (
        Gunman,
        Brawler,
        Dynamiter,
        Lurker,
        Shieldman,
        Rider,
        Outrider,
        Birdman,
        Cooper,
        Barrel,
        Lion,
        Pyramid,
        Mob,
        Log,
        Tubman,
        Boulder,
        Marksman,
        Diver,
        Sergeant,
        Thief,
        Chef,
        Saboteur,
        Signalman,
        Gatling,
        Balloon,
        Creditor,
        Leader,
    )
}
