"""Turns keys, pads and the mouse into one `Input` a tick."""

from monorail.controls.controls import Controls
from monorail.controls.input import Command, Input, Pointer
from monorail.controls.labels import Label

__all__ = ["Command", "Controls", "Input", "Label", "Pointer"]
