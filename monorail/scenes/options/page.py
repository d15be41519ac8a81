"""What the options screen needs of each of its pages. All the text is already translated."""

from abc import ABC, abstractmethod

from monorail.ui.hint_bar import Hint
from monorail.ui.option_rows import OptionRow


class OptionsPage(ABC):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def summary(self) -> str:
        """One line on what the page is for, shown until it is opened."""

    @abstractmethod
    def rows(self) -> list[OptionRow]:
        """Built on each call, so that they show what F11 or a new pad has changed."""

    @abstractmethod
    def usage_hint(self, row: OptionRow) -> Hint:
        """How to use that row."""

    def tab_label(self) -> str:
        return self.title()

    def intro(self) -> str:
        """A paragraph above the rows, if the page has one."""
        return ""
