"""The gang. A new breed is one file here, one line below, one sprite sheet and one tile."""

from monorail.rules.bad_guys.brawler import BRAWLER
from monorail.rules.bad_guys.gunman import GUNMAN

BREEDS = {breed.thing.name: breed for breed in (GUNMAN, BRAWLER)}
