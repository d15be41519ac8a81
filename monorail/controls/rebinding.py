"""Rebinds a key or a button, without leaving two actions in conflict or one with no control."""

from collections.abc import Mapping
from itertools import combinations

from monorail.controls.bindings import FIXED_KEYS, Action, ActionMap, Control

BindingSlot = tuple[str, Action]  # the name of an action map, and an action in it
BindingTable = dict[BindingSlot, tuple[Control, ...]]  # all that is bound on one device

_FIXED = "fixed"
FIXED_TABLE: BindingTable = {(_FIXED, action): keys for action, keys in FIXED_KEYS.items()}

# These are never wanted at the same moment, or else mean the same thing then.
_MAY_SHARE = [
    {Action.JUMP, Action.CONFIRM},
    {Action.JUMP, Action.BACK},
    {Action.SHOOT, Action.CONFIRM},
    {Action.SHOOT, Action.BACK},
    {Action.PAUSE, Action.BACK},
]


def to_table(action_maps: Mapping[str, ActionMap]) -> BindingTable:
    return {
        (name, action): controls
        for name, action_map in action_maps.items()
        for action, controls in action_map.items()
    }


def to_action_maps(table: BindingTable) -> dict[str, ActionMap]:
    names = dict.fromkeys(name for name, _ in table)
    return {name: {a: each for (n, a), each in table.items() if n == name} for name in names}


def find_conflicts(table: BindingTable) -> list[tuple[BindingSlot, BindingSlot]]:
    return [
        (one, other)
        for one, other in combinations(table, 2)
        if _must_differ(one, other) and set(table[one]) & set(table[other])
    ]


def rebind(
    table: BindingTable, slot: BindingSlot, control: Control, fixed: BindingTable
) -> BindingTable | None:
    """`control` takes the place of the slot's first. None if that cannot be done safely."""
    if control in table[slot]:
        return table | {slot: tuple(dict.fromkeys((control, *table[slot])))}
    for changed in (_steal_control(table, slot, control), _swap_controls(table, slot, control)):
        leaves_unbound = any(table[each] and not changed[each] for each in table)
        if control in changed[slot] and not leaves_unbound and not find_conflicts(changed | fixed):
            return changed
    return None


def _must_differ(one: BindingSlot, other: BindingSlot) -> bool:
    if one[1] is other[1]:  # one for each player
        return one != other and _FIXED not in (one[0], other[0])
    return {one[1], other[1]} not in _MAY_SHARE


def _steal_control(table: BindingTable, slot: BindingSlot, control: Control) -> BindingTable:
    """Conflicting actions lose the control. One that had no other gets the slot's old one."""
    old, spares = table[slot][:1], table[slot][1:]
    return (
        table
        | {
            each: tuple(other for other in controls if other != control) or old
            for each, controls in table.items()
            if control in controls and _must_differ(each, slot)
        }
        | {slot: (control, *spares)}
    )


def _swap_controls(table: BindingTable, slot: BindingSlot, control: Control) -> BindingTable:
    """The two controls change places everywhere, which can make no new conflict among them."""
    swaps = {a: b for old in table[slot][:1] for a, b in ((old, control), (control, old))}
    return {each: tuple(swaps.get(c, c) for c in controls) for each, controls in table.items()}
