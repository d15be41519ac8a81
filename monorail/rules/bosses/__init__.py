"""The bosses, one to a file. What they have in common is in repertoire.py and volleys.py."""

from monorail.rules.bad_guys.breed import Breed
from monorail.rules.bosses.balloon import BALLOON
from monorail.rules.bosses.gatling import GATLING
from monorail.rules.bosses.leader import LEADER

BOSSES: tuple[Breed, ...] = (GATLING, BALLOON, LEADER)
