"""Wikit: a ball game played in turns on a pitch of squares."""
