"""The bosses, one to a file."""

from monorail.rules.bad_guys.breed import Breed

BOSSES: tuple[Breed, ...] = ()
