"""Accessibility settings: screen shake and flashing, and whether the ghost and timer show."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class AccessibilitySettings:
    shake: int = 100  # percent
    reduced_flashing: bool = False
    ghost: bool = True
    timer: bool = False

    def scale_shake(self, shake: tuple[int, int]) -> tuple[int, int]:
        return round(shake[0] * self.shake / 100), round(shake[1] * self.shake / 100)
