"""What rides unlock: a prize for each feat and each full set, and a dare for each train."""

from pathlib import Path
from typing import NamedTuple

from monorail.feats.catalog import FEATS
from monorail.i18n import N_, _
from monorail.profile import level_catalog
from monorail.profile.progress import Progress
from monorail.profile.wardrobe import DARES_PRIZE, MEDALS_PRIZE
from monorail.scenes.extras.collection import Collection
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.prize_notices import Notice, PrizeNotices, prize_notice


class Award(NamedTuple):
    title: str
    hint: str
    prize: str


SET_AWARDS = (
    Award(N_("Daredevil"), N_("Win every dare."), DARES_PRIZE),
    Award(
        N_("The Full Set"),
        N_("Win every medal on every train. Everybody else has had an umbrella all along."),
        MEDALS_PRIZE,
    ),
)
AWARDS = (*(Award(feat.title, feat.hint, feat.prize) for feat in FEATS), *SET_AWARDS)


def announce_dare(game: GameContext, path: Path, notices: PrizeNotices) -> None:
    """Once the last of this train's passengers has been rescued."""
    campaign = level_catalog.campaign_pack()
    if campaign and (number := campaign.number_of(path)) is not None:
        collection = Collection(game, campaign)
        if collection.dares and collection.is_dare_open(number):
            line = _("In Extras: {dare}").format(dare=collection.dares.title(number))
            notices.queue.append(Notice(_("A dare!"), line, "dare"))


def award_full_sets(game: GameContext, notices: PrizeNotices) -> None:
    """After a win."""
    if campaign := level_catalog.campaign_pack():
        collection = Collection(game, campaign)
        if new := collection.full_sets() - collection.prizes():
            game.save_progress(Progress(feats=frozenset(new)))
            notices.queue += [
                prize_notice(it.title, it.prize) for it in SET_AWARDS if it.prize in new
            ]
