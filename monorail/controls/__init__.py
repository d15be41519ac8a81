"""Turns keys, pads and the mouse into one `Input` a tick."""

from monorail.controls.button_labels import Label
from monorail.controls.controls import Controls
from monorail.controls.input import Command, Input, Pointer

__all__ = ["Command", "Controls", "Input", "Label", "Pointer"]
