"""The hats and outfits, and which of them each hero wears. Feats unlock them."""

from dataclasses import dataclass
from typing import NamedTuple

from monorail.i18n import N_

OWN = "own"  # what a hero boarded in
# By the names of their sheets in assets/wardrobe/.
HATS = {
    OWN: N_("Own hat"),
    "conductor": N_("Conductor's cap"),
    "bowler": N_("Bowler"),
    "halo": N_("Halo"),
    "fireman": N_("Fireman's helmet"),
    "aviator": N_("Flying helmet"),
    "lampshade": N_("Lampshade"),
    "saucepan": N_("Saucepan"),
    "funnel": N_("Funnel"),
    "fez": N_("Fez"),
    "nightcap": N_("Nightcap"),
    "top_hat": N_("Top hat"),
    "boater": N_("Boater"),
    "horns": N_("Opera helmet"),
    "sombrero": N_("Sombrero"),
    "hen": N_("Hen"),
    "porkpie": N_("Porkpie"),
}
OUTFITS = {
    OWN: N_("Own clothes"),
    "stripes": N_("Prison stripes"),
    "tights": N_("Cape and tights"),
    "nightshirt": N_("Nightshirt"),
    "barrel": N_("Barrel"),
    "bandages": N_("Bandages"),
    "tails": N_("White tie"),
}
DARES_PRIZE = "tails"  # for winning every dare
MEDALS_PRIZE = "umbrella"  # for every medal of the campaign; it is worn as an assist
PRIZES = HATS | OUTFITS | {MEDALS_PRIZE: N_("Crake's umbrella")}


class Costume(NamedTuple):
    hat: str = OWN
    outfit: str = OWN


@dataclass(frozen=True)
class WardrobeSettings:
    hat_1: str = OWN
    outfit_1: str = OWN
    hat_2: str = OWN
    outfit_2: str = OWN

    @property
    def costumes(self) -> tuple[Costume, Costume]:
        return Costume(self.hat_1, self.outfit_1), Costume(self.hat_2, self.outfit_2)
