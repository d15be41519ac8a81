"""Turns keys, pads and the mouse into one `Input` a tick."""

from monorail.controls.button_labels import ButtonLabel
from monorail.controls.controls import Controls
from monorail.controls.input import Input, Pointer, UiCommand

__all__ = ["ButtonLabel", "Controls", "Input", "Pointer", "UiCommand"]
