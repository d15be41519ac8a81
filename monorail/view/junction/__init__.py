"""Draws a junction: signals, branches and the cars on them, sheds, and wrecks at the buffers."""
