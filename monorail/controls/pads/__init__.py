"""Gamepads: their sticks and buttons, hot-plugging, and telling one pad from another."""
