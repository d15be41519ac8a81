"""Changes what a key or a button does, without leaving two actions to clash or one stranded."""

from collections.abc import Mapping
from itertools import combinations

from monorail.controls.bindings import FIXED_KEYS, Action, ActionMap, Control

BindingSlot = tuple[str, Action]  # the name of a layout, and an action in it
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


def to_table(layouts: Mapping[str, ActionMap]) -> BindingTable:
    return {
        (name, action): controls
        for name, layout in layouts.items()
        for action, controls in layout.items()
    }


def to_action_maps(board: BindingTable) -> dict[str, ActionMap]:
    names = dict.fromkeys(name for name, _ in board)
    return {name: {a: each for (n, a), each in board.items() if n == name} for name in names}


def find_conflicts(board: BindingTable) -> list[tuple[BindingSlot, BindingSlot]]:
    return [
        (one, other)
        for one, other in combinations(board, 2)
        if _are_rivals(one, other) and set(board[one]) & set(board[other])
    ]


def rebind(
    board: BindingTable, slot: BindingSlot, control: Control, fixed: BindingTable
) -> BindingTable | None:
    """`control` takes the place of the slot's first. None if there is no harmless way to do it."""
    if control in board[slot]:
        return board | {slot: tuple(dict.fromkeys((control, *board[slot])))}
    for changed in (_taken(board, slot, control), _exchanged(board, slot, control)):
        stranded = any(board[each] and not changed[each] for each in board)
        if control in changed[slot] and not stranded and not find_conflicts(changed | fixed):
            return changed
    return None


def _are_rivals(one: BindingSlot, other: BindingSlot) -> bool:
    if one[1] is other[1]:  # one for each player
        return one != other and _FIXED not in (one[0], other[0])
    return {one[1], other[1]} not in _MAY_SHARE


def _taken(board: BindingTable, slot: BindingSlot, control: Control) -> BindingTable:
    """Its rivals give the control up, and any that had no other gets the slot's old one."""
    old, spares = board[slot][:1], board[slot][1:]
    return (
        board
        | {
            each: tuple(kept for kept in controls if kept != control) or old
            for each, controls in board.items()
            if control in controls and _are_rivals(each, slot)
        }
        | {slot: (control, *spares)}
    )


def _exchanged(board: BindingTable, slot: BindingSlot, control: Control) -> BindingTable:
    """The two controls change places everywhere, which can make no new clash among them."""
    swaps = {a: b for old in board[slot][:1] for a, b in ((old, control), (control, old))}
    return {each: tuple(swaps.get(c, c) for c in controls) for each, controls in board.items()}
