"""Tells pads apart by SDL's GUID, and finds the bindings that were saved for one.

Bindings are saved under "GUID NUMBER", where the number counts the pads of one model from 1.
Those under a GUID alone are for every pad of that model that has none of its own.
"""

import struct
from collections.abc import Mapping

from monorail.controls.bindings import ActionMap

# Bus, name's checksum, vendor, 0, product, 0, version, driver. With no vendor it holds a name.
_GUID = struct.Struct("<8H")


def usb_ids(guid: str) -> tuple[int, int] | None:
    """The vendor and the product, if the pad reports them."""
    _bus, _checksum, vendor, gap, product, second_gap, *_ = _GUID.unpack(bytes.fromhex(guid))
    return (vendor, product) if vendor and not (gap or second_gap) else None


def is_same_model(guid: str, other: str) -> bool:
    """One pad has different GUIDs on a cable and over Bluetooth, but the same USB ids."""
    return guid == other or (usb_ids(guid) is not None and usb_ids(guid) == usb_ids(other))


def bindings_name(guid: str, number: int) -> str:
    return f"{guid} {number}"


def find_bindings(saved: Mapping[str, ActionMap], guid: str, number: int) -> ActionMap:
    """The pad's own before its model's, and of each, this connection's before another's."""
    for wanted_number in (str(number), ""):
        for name in sorted(saved, key=lambda name: not name.startswith(guid)):
            saved_guid, _space, saved_number = name.partition(" ")
            if saved_number == wanted_number and is_same_model(guid, saved_guid):
                return saved[name]
    return {}
