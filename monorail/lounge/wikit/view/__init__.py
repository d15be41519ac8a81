"""Draws a Wikit match: the pitch, its animation, the scoreboard and the captions."""
