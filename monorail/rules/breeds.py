"""Every kind of bad guy, by the name of his class."""

from monorail.rules.bad_guys.brawler import BRAWLER
from monorail.rules.bad_guys.dynamiter import DYNAMITER
from monorail.rules.bad_guys.gunman import GUNMAN
from monorail.rules.bad_guys.lurker import LURKER
from monorail.rules.bad_guys.rider import RIDER
from monorail.rules.bad_guys.saboteur import SABOTEUR
from monorail.rules.bad_guys.shieldman import SHIELDMAN
from monorail.rules.bosses import BOSSES

BREEDS = {
    breed.thing.name: breed
    for breed in (GUNMAN, BRAWLER, DYNAMITER, LURKER, SHIELDMAN, RIDER, SABOTEUR, *BOSSES)
}
