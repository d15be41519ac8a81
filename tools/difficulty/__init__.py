"""Measures trains against the campaign's standards. docs/campaign.md has them."""

from tools.difficulty.report import main
from tools.difficulty.rhythms import rhythms_that_win

__all__ = ["main", "rhythms_that_win"]
