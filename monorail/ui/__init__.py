"""Menus, cards and transitions: the parts that screens are put together from."""
