"""The card at the end of the practice yard, which keeps no records and judges only the chain."""

from monorail.i18n import _
from monorail.ui.card import Card
from monorail.ui.menu import Menu
from monorail.view.actors.heroes import HAULING_TICKS
from monorail.view.hud.button_prompts import LabelLookup

CHAIN_ASKED = 10  # by the yard's last sign


def practice_card(longest_chain: int, menu: Menu, labels: LabelLookup) -> Card:
    chain = _("Longest chain: {count}").format(count=longest_chain)
    if longest_chain >= CHAIN_ASKED:
        heading, remark = _("Top of the class!"), _("Roofs are for other people.")
    else:
        heading = _("Class dismissed")
        remark = _("Can you make it {count}, without touching down?").format(count=CHAIN_ASKED)
    return Card(heading, [chain, remark], menu, labels, HAULING_TICKS)
