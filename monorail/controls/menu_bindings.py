"""Works out what a device's controls do in menus, where an arrow moves whatever it is bound to."""

from collections.abc import Mapping

import pygame

from monorail.controls.bindings import (
    D_PAD,
    DIRECTIONS,
    MENU_ONLY,
    Action,
    ActionMap,
    Control,
    StickDirection,
)

MenuArrows = Mapping[Control, Action]

ARROW_KEYS: MenuArrows = {
    pygame.KSCAN_LEFT: Action.LEFT,
    pygame.KSCAN_RIGHT: Action.RIGHT,
    pygame.KSCAN_UP: Action.UP,
    pygame.KSCAN_DOWN: Action.DOWN,
}
STICK: MenuArrows = {direction: Action[direction.name] for direction in StickDirection}
STICK_AND_D_PAD: MenuArrows = {**STICK, **{button: STICK[way] for button, way in D_PAD.items()}}


def menu_map(action_map: ActionMap, arrows: MenuArrows) -> ActionMap:
    """The bindings, with each of the `arrows` moving the cursor its own way and nothing else."""
    result = {
        action: tuple(control for control in controls if control not in arrows)
        for action, controls in action_map.items()
    }
    for direction in DIRECTIONS:
        own_arrows = tuple(control for control in arrows if arrows[control] is direction)
        result[direction] = own_arrows + result.get(direction, ())
    return result


def keep_choose_and_back(action_map: ActionMap, arrows: MenuArrows, usual: ActionMap) -> ActionMap:
    """A pad has no Enter or Esc. If Choose or Back has only arrows, both get the usual buttons."""
    if not any(action_map[each] and arrows.keys() >= set(action_map[each]) for each in MENU_ONLY):
        return action_map
    needed = {control for action in MENU_ONLY for control in usual[action]}
    others = {
        action: tuple(control for control in controls if control not in needed)
        for action, controls in action_map.items()
    }
    return others | {action: usual[action] for action in MENU_ONLY}
